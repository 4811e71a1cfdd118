package eid.pace.provider.builtin;

/** What the two block ciphers share. */
final class Ciphers {
  private static final long[] ZEROS = new long[96];

  private Ciphers() {}

  static void checkBlocks(byte[] data, int offset, int length, int blockLength) {
    if ((offset | length) < 0 || length > data.length - offset || length % blockLength != 0) {
      throw new IllegalArgumentException("The range is not whole blocks inside the array");
    }
  }

  /** Zeroes up to 96 words. An interpreter copies far faster than it loops. */
  static void wipe(long[] words) {
    System.arraycopy(ZEROS, 0, words, 0, words.length);
  }
}
