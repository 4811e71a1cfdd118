package eid.pace;

/**
 * Where the terminal's ephemeral secrets come from; on a JVM, {@code new
 * SecureRandom()::nextBytes}.
 *
 * <p>It must be cryptographically secure: guessable or repeated output gives the PIN away.
 * Terminals never call it from two threads at once.
 */
public interface RandomSource {
  /** Fills the whole array with random bytes. */
  void nextBytes(byte[] out);
}
