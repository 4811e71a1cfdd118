package eid.pace;

/** The card rejected the password. If the password has a retry counter, one try is spent. */
public final class WrongPasswordException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final int triesLeft;
  private final int reference;

  WrongPasswordException(Step step, int statusWord, String problem, int triesLeft, int reference) {
    super(step, statusWord, problem);
    this.triesLeft = triesLeft;
    this.reference = reference;
  }

  /** Which password was wrong, as in {@link Password#reference}. */
  public int reference() {
    return reference;
  }

  /** The tries that remain, or -1 if the card did not say. At 0 the password is now blocked. */
  public int triesLeft() {
    return triesLeft;
  }
}
