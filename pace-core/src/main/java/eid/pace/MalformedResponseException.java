package eid.pace;

/** What the card sent breaks the standard, or one of the limits of the terminal. */
public final class MalformedResponseException extends PaceException {
  private static final long serialVersionUID = 1L;

  MalformedResponseException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
