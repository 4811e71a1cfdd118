package eid.pace;

/**
 * The holder did not enter a password on the reader's PIN pad: the entry was cancelled or timed
 * out, or a new PIN was mistyped. No try is spent, and the PIN is unchanged.
 */
public final class PasswordNotEnteredException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final boolean cancelled;

  PasswordNotEnteredException(Step step, String problem, boolean cancelled) {
    super(step, NO_STATUS, problem);
    this.cancelled = cancelled;
  }

  /** Whether the holder pressed the key that cancels. Otherwise it makes sense to ask again. */
  public boolean wasCancelled() {
    return cancelled;
  }
}
