package eid.pace.curve25519;

import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.math.ec.rfc7748.X25519Field;
import org.bouncycastle.util.Arrays;

/** Elligator 2 for Curve25519 with Z = 2 (RFC 9380, 6.7.1), in constant time. */
final class Elligator {
  private static final int A = 486662;

  /** Every field element that was made. Each depends on the password. */
  private final List<int[]> elements = new ArrayList<>();

  /** Maps 32 little-endian bytes, without their top bit. */
  static byte[] map(byte[] bytes) {
    return new Elligator().mapAndWipe(bytes, false);
  }

  /** Maps 64 little-endian bytes, reduced modulo p. */
  static byte[] mapWide(byte[] bytes) {
    return new Elligator().mapAndWipe(bytes, true);
  }

  byte[] mapAndWipe(byte[] bytes, boolean wide) {
    try {
      return mapElement(wide ? decodeWide(bytes) : decode(bytes, 0));
    } finally {
      for (int[] element : elements) {
        Arrays.clear(element);
      }
    }
  }

  private byte[] mapElement(int[] r) {
    int[] square = multiply(r, r);
    int[] x1 = multiply(invert(add(add(square, square), small(1))), negate(small(A)));
    int[] x2 = negate(add(x1, small(A)));
    int[] ySquared = multiply(x1, add(multiply(x1, add(x1, small(A))), small(1)));
    X25519Field.cmov(isSquareMask(ySquared), x1, 0, x2, 0);
    byte[] point = new byte[Curve.LENGTH];
    X25519Field.normalize(x2);
    X25519Field.encode(x2, point, 0);
    return point;
  }

  /** Fermat, with p - 2 = 2^255 - 21. Bouncy Castle's inversion leaves copies of its operand. */
  private int[] invert(int[] value) {
    return power(value, 255, 21);
  }

  /** Euler's criterion, with (p - 1) / 2 = 2^254 - 10. */
  private int isSquareMask(int[] value) {
    int[] power = power(value, 254, 10);
    X25519Field.normalize(power);
    return X25519Field.isOne(power);
  }

  /** Raises to 2^bits - less, whose zero bits are the one bits of less - 1. */
  private int[] power(int[] value, int bits, int less) {
    int[] power = small(1);
    for (int bit = bits - 1; bit >= 0; bit--) {
      X25519Field.sqr(power, power);
      if (bit >= Integer.SIZE || ((less - 1) >> bit & 1) == 0) {
        X25519Field.mul(power, value, power);
      }
    }
    return power;
  }

  private int[] decodeWide(byte[] bytes) {
    int[] high = decodeWithTopBit(bytes, Curve.LENGTH);
    X25519Field.mul(high, 38, high);
    return add(high, decodeWithTopBit(bytes, 0));
  }

  private int[] newElement() {
    int[] element = X25519Field.create();
    elements.add(element);
    return element;
  }

  private int[] decode(byte[] bytes, int offset) {
    byte[] masked = Arrays.copyOfRange(bytes, offset, offset + Curve.LENGTH);
    masked[Curve.LENGTH - 1] &= 0x7F;
    int[] element = newElement();
    X25519Field.decode255(masked, 0, element, 0);
    Bytes.wipe(masked);
    return element;
  }

  private int[] decodeWithTopBit(byte[] bytes, int offset) {
    int topBit = (bytes[offset + Curve.LENGTH - 1] >> 7) & 1;
    return add(decode(bytes, offset), small(19 * topBit));
  }

  private int[] small(int value) {
    int[] element = newElement();
    element[0] = value;
    return element;
  }

  private int[] add(int[] a, int[] b) {
    int[] sum = newElement();
    X25519Field.add(a, b, sum);
    X25519Field.carry(sum);
    return sum;
  }

  private int[] negate(int[] a) {
    int[] negative = newElement();
    X25519Field.negate(a, negative);
    return negative;
  }

  private int[] multiply(int[] a, int[] b) {
    int[] product = newElement();
    X25519Field.mul(a, b, product);
    return product;
  }
}
