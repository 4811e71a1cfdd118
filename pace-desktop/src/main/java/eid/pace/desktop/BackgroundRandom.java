package eid.pace.desktop;

import eid.pace.RandomSource;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's {@link SecureRandom}, started on a thread of its own. In a new JVM that start takes
 * almost as long as the rest of a first handshake, and this way it passes while the card answers
 * the first commands. Thread-safe.
 */
public final class BackgroundRandom implements RandomSource {
  private final Starter starter = new Starter();

  /** Returns at once. The thread is a daemon, and ends as soon as the generator runs. */
  public BackgroundRandom() {
    starter.setDaemon(true);
    starter.start();
  }

  /** Waits for the generator if it is still starting. */
  @Override
  public void nextBytes(byte[] out) {
    starter.generator().nextBytes(out);
  }

  /** Not a lambda: linking a JVM's first one would take much of the time that this saves. */
  private static final class Starter extends Thread {
    private @Nullable SecureRandom generator;

    Starter() {
      super("pace-random");
    }

    @Override
    public void run() {
      generator();
    }

    /** Whichever thread comes first starts it, so a failure reaches the caller too. */
    synchronized SecureRandom generator() {
      if (generator == null) {
        SecureRandom started = new SecureRandom();
        // The first draw seeds it.
        started.nextBytes(new byte[1]);
        generator = started;
      }
      return generator;
    }
  }
}
