package eid.pace;

/** The card rejected the password. If the password has a retry counter, one try is spent. */
public final class WrongPasswordException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final int triesLeft;

  WrongPasswordException(Step step, int statusWord, String problem, int triesLeft) {
    super(step, statusWord, problem);
    this.triesLeft = triesLeft;
  }

  /** The tries that remain, or -1 if the card did not say. At 0 the password is now blocked. */
  public int triesLeft() {
    return triesLeft;
  }
}
