package eid.pace.internal.iso7816;

/** Bytes from the card break their format. The API adds the step and the status word. */
public final class BadDataException extends Exception {
  private static final long serialVersionUID = 1L;

  public BadDataException(String problem) {
    super(problem);
  }
}
