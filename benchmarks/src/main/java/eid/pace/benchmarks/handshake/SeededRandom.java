package eid.pace.benchmarks.handshake;

import java.security.Provider;
import java.security.SecureRandomSpi;
import java.security.Security;
import java.util.SplittableRandom;

/**
 * Makes every {@code new SecureRandom()} in this JVM predictable, which is the only way to seed
 * JMRTD. It is for JMH's own JVMs, where one thread replays recorded cards.
 */
final class SeededRandom extends Provider {
  private static final long serialVersionUID = 1;

  private transient SplittableRandom stream = new SplittableRandom(0);

  private SeededRandom() {
    super("Seeded", "1", "A predictable SecureRandom for replaying recorded cards");
    putService(
        new Service(this, "SecureRandom", "Seeded", Source.class.getName(), null, null) {
          @Override
          public Object newInstance(Object parameter) {
            return new Source();
          }
        });
  }

  static SeededRandom install() {
    SeededRandom provider = new SeededRandom();
    Security.insertProviderAt(provider, 1);
    return provider;
  }

  void restart(long seed) {
    stream = new SplittableRandom(seed);
  }

  private final class Source extends SecureRandomSpi {
    private static final long serialVersionUID = 1;

    @Override
    protected void engineSetSeed(byte[] seed) {
      // Only restart decides the stream.
    }

    @Override
    protected void engineNextBytes(byte[] bytes) {
      stream.nextBytes(bytes);
    }

    @Override
    protected byte[] engineGenerateSeed(int length) {
      byte[] seed = new byte[length];
      stream.nextBytes(seed);
      return seed;
    }
  }
}
