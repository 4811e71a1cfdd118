package eid.pace.cli.internal.commands;

/** Has the last word if a signal, such as Ctrl-C, ends the process while it is open. */
final class SignalGuard {
  /** The last word may be stuck behind a full pipe, and the signal must still end the process. */
  private static final long PATIENCE_MILLIS = 5000;

  private final Thread hook;

  SignalGuard(Runnable lastWord) {
    hook = new Thread(() -> runBriefly(lastWord), "pace-signal");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Returns false if it is too late, because a signal has come. */
  boolean release() {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      return false;
    }
  }

  private static void runBriefly(Runnable lastWord) {
    Thread speaker = new Thread(lastWord, "pace-last-word");
    speaker.start();
    try {
      speaker.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
