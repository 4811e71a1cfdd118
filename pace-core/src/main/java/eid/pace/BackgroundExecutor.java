package eid.pace;

/**
 * Runs the terminal's work on another thread, for the core starts none; on a JVM, {@code
 * executorService::execute}.
 *
 * <p>A handshake never waits for a task that has not started: it does that work itself. So an
 * executor may be busy, or decline a task with an unchecked exception.
 */
public interface BackgroundExecutor {
  /** Runs the task soon, and returns without waiting for it. */
  void execute(Runnable task);
}
