package eid.pace.provider.builtin;

/**
 * SHA-1 and SHA-256 (FIPS 180-4) of a whole message. CLDC has no rotate, so shifts spell it out.
 */
final class Sha {
  private static final int BLOCK = 64;
  private static final int[] ZEROS = new int[80];

  private static final int[] SHA256_CONSTANTS = {
    0x428A2F98,
    0x71374491,
    0xB5C0FBCF,
    0xE9B5DBA5,
    0x3956C25B,
    0x59F111F1,
    0x923F82A4,
    0xAB1C5ED5,
    0xD807AA98,
    0x12835B01,
    0x243185BE,
    0x550C7DC3,
    0x72BE5D74,
    0x80DEB1FE,
    0x9BDC06A7,
    0xC19BF174,
    0xE49B69C1,
    0xEFBE4786,
    0x0FC19DC6,
    0x240CA1CC,
    0x2DE92C6F,
    0x4A7484AA,
    0x5CB0A9DC,
    0x76F988DA,
    0x983E5152,
    0xA831C66D,
    0xB00327C8,
    0xBF597FC7,
    0xC6E00BF3,
    0xD5A79147,
    0x06CA6351,
    0x14292967,
    0x27B70A85,
    0x2E1B2138,
    0x4D2C6DFC,
    0x53380D13,
    0x650A7354,
    0x766A0ABB,
    0x81C2C92E,
    0x92722C85,
    0xA2BFE8A1,
    0xA81A664B,
    0xC24B8B70,
    0xC76C51A3,
    0xD192E819,
    0xD6990624,
    0xF40E3585,
    0x106AA070,
    0x19A4C116,
    0x1E376C08,
    0x2748774C,
    0x34B0BCB5,
    0x391C0CB3,
    0x4ED8AA4A,
    0x5B9CCA4F,
    0x682E6FF3,
    0x748F82EE,
    0x78A5636F,
    0x84C87814,
    0x8CC70208,
    0x90BEFFFA,
    0xA4506CEB,
    0xBEF9A3F7,
    0xC67178F2
  };

  private Sha() {}

  static byte[] sha1(byte[] message) {
    return hash(message, new int[] {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0});
  }

  static byte[] sha256(byte[] message) {
    return hash(
        message,
        new int[] {
          0x6A09E667,
          0xBB67AE85,
          0x3C6EF372,
          0xA54FF53A,
          0x510E527F,
          0x9B05688C,
          0x1F83D9AB,
          0x5BE0CD19
        });
  }

  private static byte[] hash(byte[] message, int[] state) {
    boolean sha1 = state.length == 5;
    int[] schedule = new int[sha1 ? 80 : 64];
    int lastBlock = (int) ((message.length + 8L) / BLOCK);
    for (int block = 0; block <= lastBlock; block++) {
      load(message, message.length - BLOCK * block, schedule);
      if (block == lastBlock) {
        schedule[14] = message.length >>> 29;
        schedule[15] = message.length << 3;
      }
      if (sha1) {
        compressSha1(state, schedule);
      } else {
        compressSha256(state, schedule);
      }
      System.arraycopy(ZEROS, 0, schedule, 0, schedule.length);
    }
    byte[] digest = new byte[4 * state.length];
    for (int i = 0, at = 0; i < state.length; i++) {
      int word = state[i];
      state[i] = 0;
      digest[at++] = (byte) (word >>> 24);
      digest[at++] = (byte) (word >>> 16);
      digest[at++] = (byte) (word >>> 8);
      digest[at++] = (byte) word;
    }
    return digest;
  }

  /**
   * Puts a block of the last {@code remaining} bytes into zeroed words, and the 0x80 if it fits.
   */
  private static void load(byte[] message, int remaining, int[] words) {
    if (remaining < 0) {
      return;
    }
    int at = message.length - remaining;
    int count = Math.min(remaining, BLOCK);
    int i = 0;
    for (; i + 4 <= count; i += 4, at += 4) {
      words[i >> 2] =
          (message[at] << 24)
              | ((message[at + 1] & 0xFF) << 16)
              | ((message[at + 2] & 0xFF) << 8)
              | (message[at + 3] & 0xFF);
    }
    for (; i <= count && i < BLOCK; i++) {
      words[i >> 2] |= (i < count ? message[at++] & 0xFF : 0x80) << (24 - 8 * (i & 3));
    }
  }

  private static void compressSha1(int[] state, int[] w) {
    for (int t = 16; t < 80; t++) {
      int mixed = w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16];
      w[t] = (mixed << 1) | (mixed >>> 31);
    }
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    int e = state[4];
    for (int t = 0; t < 80; t++) {
      int f;
      if (t < 40) {
        f = t < 20 ? (d ^ (b & (c ^ d))) + 0x5A827999 : (b ^ c ^ d) + 0x6ED9EBA1;
      } else {
        f = t < 60 ? ((b & c) | (d & (b | c))) + 0x8F1BBCDC : (b ^ c ^ d) + 0xCA62C1D6;
      }
      f += ((a << 5) | (a >>> 27)) + e + w[t];
      e = d;
      d = c;
      c = (b << 30) | (b >>> 2);
      b = a;
      a = f;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
  }

  private static void compressSha256(int[] state, int[] w) {
    for (int t = 16; t < 64; t++) {
      int x = w[t - 15];
      int y = w[t - 2];
      w[t] =
          w[t - 16]
              + (((x >>> 7) | (x << 25)) ^ ((x >>> 18) | (x << 14)) ^ (x >>> 3))
              + w[t - 7]
              + (((y >>> 17) | (y << 15)) ^ ((y >>> 19) | (y << 13)) ^ (y >>> 10));
    }
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    int e = state[4];
    int f = state[5];
    int g = state[6];
    int h = state[7];
    for (int t = 0; t < 64; t++) {
      int t1 =
          h
              + (((e >>> 6) | (e << 26)) ^ ((e >>> 11) | (e << 21)) ^ ((e >>> 25) | (e << 7)))
              + (g ^ (e & (f ^ g)))
              + SHA256_CONSTANTS[t]
              + w[t];
      int t2 =
          (((a >>> 2) | (a << 30)) ^ ((a >>> 13) | (a << 19)) ^ ((a >>> 22) | (a << 10)))
              + ((a & b) | (c & (a | b)));
      h = g;
      g = f;
      f = e;
      e = d + t1;
      d = c;
      c = b;
      b = a;
      a = t1 + t2;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
    state[5] += f;
    state[6] += g;
    state[7] += h;
  }
}
