package eid.pace.curve25519;

import org.bouncycastle.math.ec.rfc7748.X25519Field;
import org.bouncycastle.util.Arrays;

/** Elligator 2 for Curve25519 with Z = 2 (RFC 9380, 6.7.1), in constant time. */
final class Elligator {
  private static final int A = 486662;

  private Elligator() {}

  /** Maps 32 little-endian bytes, without their top bit. */
  static byte[] map(byte[] bytes) {
    return mapElement(decode(bytes, 0));
  }

  /** Maps 64 little-endian bytes, reduced modulo p. */
  static byte[] mapWide(byte[] bytes) {
    int[] sum = decodeWithTopBit(bytes, Curve.LENGTH);
    X25519Field.mul(sum, 38, sum);
    return mapElement(add(sum, decodeWithTopBit(bytes, 0)));
  }

  private static byte[] mapElement(int[] r) {
    int[] square = multiply(r, r);
    int[] x1 = add(add(square, square), small(1));
    X25519Field.inv(x1, x1);
    x1 = multiply(x1, negate(small(A)));
    int[] x2 = negate(add(x1, small(A)));
    int[] ySquared = multiply(x1, add(multiply(x1, add(x1, small(A))), small(1)));
    X25519Field.cmov(isSquareMask(ySquared), x1, 0, x2, 0);
    byte[] point = new byte[Curve.LENGTH];
    X25519Field.normalize(x2);
    X25519Field.encode(x2, point, 0);
    for (int[] secret : new int[][] {r, square, x1, x2, ySquared}) {
      Arrays.clear(secret);
    }
    return point;
  }

  /** Euler's criterion: (p - 1) / 2 is 254 one bits, except bits 0 and 3. */
  private static int isSquareMask(int[] value) {
    int[] power = small(1);
    for (int bit = 253; bit >= 0; bit--) {
      X25519Field.sqr(power, power);
      if (bit != 0 && bit != 3) {
        X25519Field.mul(power, value, power);
      }
    }
    X25519Field.normalize(power);
    return X25519Field.isOne(power);
  }

  private static int[] decode(byte[] bytes, int offset) {
    byte[] masked = Arrays.copyOfRange(bytes, offset, offset + Curve.LENGTH);
    masked[Curve.LENGTH - 1] &= 0x7F;
    int[] element = X25519Field.create();
    X25519Field.decode255(masked, 0, element, 0);
    Bytes.wipe(masked);
    return element;
  }

  private static int[] decodeWithTopBit(byte[] bytes, int offset) {
    int topBit = (bytes[offset + Curve.LENGTH - 1] >> 7) & 1;
    return add(decode(bytes, offset), small(19 * topBit));
  }

  private static int[] small(int value) {
    int[] element = X25519Field.create();
    element[0] = value;
    return element;
  }

  private static int[] add(int[] a, int[] b) {
    int[] sum = X25519Field.create();
    X25519Field.add(a, b, sum);
    X25519Field.carry(sum);
    return sum;
  }

  private static int[] negate(int[] a) {
    int[] negative = X25519Field.create();
    X25519Field.negate(a, negative);
    return negative;
  }

  private static int[] multiply(int[] a, int[] b) {
    int[] product = X25519Field.create();
    X25519Field.mul(a, b, product);
    return product;
  }
}
