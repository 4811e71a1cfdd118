package eid.pace;

/** Follows a handshake, for a progress display or for timing. */
public interface StepListener {
  /**
   * Called on the handshake's thread, before the step's first command is sent. An unchecked
   * exception from here cancels the handshake. If a try may be spent by then, it arrives as the
   * cause of a {@link LinkLostException} that says so.
   */
  void stepStarted(Step step);
}
