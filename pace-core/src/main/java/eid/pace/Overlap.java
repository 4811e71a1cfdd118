package eid.pace;

import eid.pace.internal.handshake.PaceRun;

/** Lets a run work ahead on the executor while the card is busy. Used for one wait. */
final class Overlap implements Runnable {
  private final PaceRun run;
  private boolean takenBack;
  private RuntimeException exception;
  private Error error;

  private Overlap(PaceRun run) {
    this.run = run;
  }

  /** The caller must leave the run alone until {@link #finish} returns. */
  static Overlap start(BackgroundExecutor executor, PaceRun run) {
    Overlap overlap = new Overlap(run);
    offer(executor, overlap);
    return overlap;
  }

  static void offer(BackgroundExecutor executor, Runnable task) {
    try {
      executor.execute(task);
    } catch (RuntimeException declined) {
      // Whoever needs the task's result computes it then.
    }
  }

  /** The lock is held throughout, which is what makes {@link #finish} wait. */
  public synchronized void run() {
    try {
      if (!takenBack) {
        run.anticipate();
      }
    } catch (RuntimeException e) {
      exception = e;
    } catch (Error e) {
      error = e;
    }
  }

  /** Waits for the work if it has started, and otherwise keeps it from starting. */
  synchronized void finish() {
    takenBack = true;
    if (exception != null) {
      throw exception;
    }
    if (error != null) {
      throw error;
    }
  }
}
