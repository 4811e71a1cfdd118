package eid.pace;

/**
 * The card declined a command, for a reason other than the password. A channel stays open after it.
 */
public final class CardRefusedException extends PaceException {
  private static final long serialVersionUID = 1L;

  CardRefusedException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
