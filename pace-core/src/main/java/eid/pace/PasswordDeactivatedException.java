package eid.pace;

/** The password is switched off. Only the issuer can switch it on. */
public final class PasswordDeactivatedException extends PaceException {
  private static final long serialVersionUID = 1L;

  PasswordDeactivatedException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
