package eid.pace.internal.handshake;

/** The card's answer is well formed, but does not prove what it must. */
public final class NotAuthenticException extends Exception {
  private static final long serialVersionUID = 1L;

  NotAuthenticException(String problem) {
    super(problem);
  }
}
