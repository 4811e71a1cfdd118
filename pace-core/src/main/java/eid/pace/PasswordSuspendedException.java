package eid.pace;

/**
 * One try is left, and the terminal did not spend it. A German eID card accepts that try only after
 * the CAN: see {@link PinManager#resume}. On other cards, use {@link
 * PaceOptions#withLastTryAllowed}.
 */
public final class PasswordSuspendedException extends PaceException {
  private static final long serialVersionUID = 1L;

  PasswordSuspendedException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
