package eid.pace.strategy;

/**
 * The recodings of the variable-time strategies. Digit i weighs 2^i unless a method says otherwise,
 * and the caller wipes the digits.
 */
final class Digits {
  static final int MAX_WIDTH = 8;

  private Digits() {}

  static int checkRange(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          "The " + what + " must be " + min + " to " + max + ", not " + value);
    }
    return value;
  }

  /** A NAF window has two bits at least, for one of them is the sign. */
  static int checkNafWidth(int width) {
    return checkRange("window width", width, 2, MAX_WIDTH);
  }

  static int divideUp(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }

  /** Bit i of a scalar, which is 0 beyond its end. */
  static int bit(byte[] scalar, int i) {
    int index = scalar.length - 1 - (i >> 3);
    return index < 0 ? 0 : (scalar[index] >> (i & 7)) & 1;
  }

  /** The number that count bits make, the lowest of which is at from. */
  static int window(byte[] scalar, int from, int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      value |= bit(scalar, from + i) << i;
    }
    return value;
  }

  static int bitLength(byte[] scalar) {
    int length = 8 * scalar.length;
    while (length > 0 && bit(scalar, length - 1) == 0) {
      length--;
    }
    return length;
  }

  /** Count unsigned digits, of which digit i weighs 2^(width * i). */
  static int[] windows(byte[] scalar, int width, int count) {
    int[] digits = new int[count];
    for (int i = 0; i < count; i++) {
      digits[i] = window(scalar, i * width, width);
    }
    return digits;
  }

  static int[] naf(byte[] scalar, int width) {
    return naf(scalar, 0, 8 * scalar.length, width);
  }

  /**
   * The width-w NAF of length bits of a scalar: odd digits of less than 2^(width - 1) in size, each
   * followed by width - 1 zeros.
   */
  static int[] naf(byte[] scalar, int from, int length, int width) {
    // A carry needs a window's top bit, so it lands at index length at the latest.
    int[] digits = new int[length + 1];
    int carry = 0;
    int i = 0;
    while (i <= length) {
      if ((i < length ? bit(scalar, from + i) : 0) == carry) {
        i++;
      } else {
        int value = window(scalar, from + i, Math.min(width, length - i)) + carry;
        carry = value >> (width - 1);
        digits[i] = value - (carry << width);
        i += width;
      }
    }
    return digits;
  }

  /** Takes count digits out, the lowest of which is at from, and returns the number they made. */
  static int take(int[] digits, int from, int count) {
    int value = 0;
    for (int i = Math.min(from + count, digits.length) - 1; i >= from; i--) {
      value = 2 * value + digits[i];
      digits[i] = 0;
    }
    return value;
  }

  /** The number of odd values from 1 up that a NAF of this many digits can have. */
  static int oddNafValues(int digits) {
    return ((1 << digits) + 1) / 3;
  }

  static void wipe(int[] digits) {
    for (int i = 0; i < digits.length; i++) {
      digits[i] = 0;
    }
  }
}
