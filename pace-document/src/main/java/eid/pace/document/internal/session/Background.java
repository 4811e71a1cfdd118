package eid.pace.document.internal.session;

import java.security.SecureRandom;

/** Work that saves time if it is done early, and that nobody waits for. */
public final class Background {
  private static boolean randomStarted;

  private Background() {}

  /** Runs the work on a daemon thread that ends with it. */
  public static void start(Runnable work) {
    Thread thread = new Thread(work, "pace-document");
    thread.setDaemon(true);
    thread.start();
  }

  /** A JVM's first draw seeds its generators, which takes as long as a first handshake. */
  static synchronized SecureRandom startedRandom() {
    SecureRandom random = new SecureRandom();
    if (!randomStarted) {
      randomStarted = true;
      start(() -> random.nextBytes(new byte[1]));
    }
    return random;
  }
}
