package eid.pace;

/**
 * The card offers PACE, but in no form that the terminal, the options and the link all allow. The
 * message gives the reason for each suite. No handshake was started.
 */
public final class NoUsableSuiteException extends PaceException {
  private static final long serialVersionUID = 1L;

  NoUsableSuiteException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
