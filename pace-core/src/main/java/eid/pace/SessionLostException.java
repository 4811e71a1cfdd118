package eid.pace;

/**
 * Secure messaging has ended: the card dropped it, an answer was not authentic, or the channel was
 * closed. The keys are wiped, and a new handshake is needed.
 */
public final class SessionLostException extends PaceException {
  private static final long serialVersionUID = 1L;

  SessionLostException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
