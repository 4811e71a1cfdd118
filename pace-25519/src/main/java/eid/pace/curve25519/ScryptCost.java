package eid.pace.curve25519;

import org.jspecify.annotations.Nullable;

/** Valid scrypt parameters, which take about 128 N r bytes, and time in proportion to N r p. */
public final class ScryptCost {
  /** N = 32768, r = 8, p = 1, as AuCPace25519 recommends: 32 MiB. */
  public static final ScryptCost DEFAULT = new ScryptCost(15, 8, 1);

  static final int ENCODED_LENGTH = 3;

  private final int log2N;
  private final int r;
  private final int p;

  private ScryptCost(int log2N, int r, int p) {
    this.log2N = log2N;
    this.r = r;
    this.p = p;
  }

  /**
   * Returns the cost with these parameters.
   *
   * @param n a power of two from 2 to 2^30, and below 65536 if r is 1 (RFC 7914)
   * @param r 1 to 255
   * @param p 1 to 255
   * @throws IllegalArgumentException if one is out of range
   */
  public static ScryptCost of(int n, int r, int p) {
    int log2N = Integer.numberOfTrailingZeros(n);
    if (Integer.bitCount(n) != 1 || !isValid(log2N, r, p)) {
      throw new IllegalArgumentException(
          "scrypt needs r and p from 1 to 255, and a power of two from 2 to 2^30 as N"
              + " (at most 32768 if r is 1)");
    }
    return new ScryptCost(log2N, r, p);
  }

  private static boolean isValid(int log2N, int r, int p) {
    return r >= 1 && r <= 255 && p >= 1 && p <= 255 && log2N >= 1 && log2N <= (r == 1 ? 15 : 30);
  }

  /** Returns null if the bytes are no valid cost. */
  static @Nullable ScryptCost decode(byte[] bytes) {
    ScryptCost cost = new ScryptCost(bytes[0] & 0xFF, bytes[1] & 0xFF, bytes[2] & 0xFF);
    return isValid(cost.log2N, cost.r, cost.p) ? cost : null;
  }

  byte[] encode() {
    return new byte[] {(byte) log2N, (byte) r, (byte) p};
  }

  int n() {
    return 1 << log2N;
  }

  int r() {
    return r;
  }

  int p() {
    return p;
  }

  boolean exceeds(ScryptCost limit) {
    return memoryBlocks() > limit.memoryBlocks() || work() > limit.work();
  }

  private long memoryBlocks() {
    return ((long) n() + p) * r;
  }

  /** PBKDF2 spends on each of the r p blocks about what 16 rounds of the mixing loop do. */
  private long work() {
    return ((long) n() + 16) * r * p;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof ScryptCost)) {
      return false;
    }
    ScryptCost that = (ScryptCost) other;
    return log2N == that.log2N && r == that.r && p == that.p;
  }

  @Override
  public int hashCode() {
    return log2N << 16 | r << 8 | p;
  }

  @Override
  public String toString() {
    return "scrypt(N = " + n() + ", r = " + r + ", p = " + p + ")";
  }
}
