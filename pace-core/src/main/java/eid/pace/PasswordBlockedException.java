package eid.pace;

/** No try is left. A PIN comes back with {@link PinManager#unblock}; a PUK does not. */
public final class PasswordBlockedException extends PaceException {
  private static final long serialVersionUID = 1L;

  PasswordBlockedException(Step step, int statusWord, String problem) {
    super(step, statusWord, problem);
  }
}
