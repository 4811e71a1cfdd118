package eid.pace.internal.util;

/** The array helpers that CLDC lacks. */
public final class Bytes {
  public static final byte[] EMPTY = {};

  private static final String HEX_DIGITS = "0123456789ABCDEF";

  private Bytes() {}

  /** A copy of {@code bytes}; null stays null. */
  public static byte[] copy(byte[] bytes) {
    return bytes == null ? null : slice(bytes, 0, bytes.length);
  }

  public static byte[] slice(byte[] bytes, int offset, int length) {
    byte[] slice = new byte[length];
    System.arraycopy(bytes, offset, slice, 0, length);
    return slice;
  }

  public static byte[] concat(byte[] first, byte[] second) {
    byte[] both = new byte[first.length + second.length];
    System.arraycopy(first, 0, both, 0, first.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  /** Compares in a time that depends only on the lengths. */
  public static boolean equal(byte[] a, byte[] b) {
    if (a.length != b.length) {
      return false;
    }
    int difference = 0;
    for (int i = 0; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return difference == 0;
  }

  /** Overwrites with zeros; null is allowed. */
  public static void wipe(byte[] secret) {
    if (secret != null) {
      for (int i = 0; i < secret.length; i++) {
        secret[i] = 0;
      }
    }
  }

  /** A public number in its shortest form, at least one byte. */
  public static byte[] withoutLeadingZeros(byte[] number) {
    int start = 0;
    while (start < number.length - 1 && number[start] == 0) {
      start++;
    }
    return slice(number, start, number.length - start);
  }

  /** The size of a public number that has no leading zero byte. */
  public static int bitLength(byte[] number) {
    int bits = 8 * (number.length - 1);
    for (int top = number[0] & 0xFF; top != 0; top >>= 1) {
      bits++;
    }
    return bits;
  }

  /** A number that is at most {@code length} bytes long, at exactly that width. */
  public static byte[] leftPad(byte[] number, int length) {
    byte[] padded = new byte[length];
    System.arraycopy(number, 0, padded, length - number.length, number.length);
    return padded;
  }

  /** Decodes a constant of ours: upper-case digits, unchecked. */
  public static byte[] fromHex(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) ((digit(hex.charAt(2 * i)) << 4) | digit(hex.charAt(2 * i + 1)));
    }
    return bytes;
  }

  /** The low {@code digits} hexadecimal digits of a public value. */
  public static String toHex(int value, int digits) {
    char[] text = new char[digits];
    for (int i = 0; i < digits; i++) {
      text[digits - 1 - i] = HEX_DIGITS.charAt((value >>> (4 * i)) & 0xF);
    }
    return new String(text);
  }

  private static int digit(char c) {
    return c <= '9' ? c - '0' : c - 'A' + 10;
  }
}
