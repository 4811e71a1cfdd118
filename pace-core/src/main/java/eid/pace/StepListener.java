package eid.pace;

/** Follows a handshake, for a progress display or for timing. */
public interface StepListener {
  /** Called on the handshake's thread, before the step's first command is sent. */
  void stepStarted(Step step);
}
