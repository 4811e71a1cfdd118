package eid.pace.curve25519;

import java.math.BigInteger;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.BigIntegers;

/** Multiplication on Curve25519, with points and scalars encoded as in RFC 7748. */
final class Curve {
  static final int LENGTH = 32;

  private static final BigInteger ORDER =
      BigInteger.ONE.shiftLeft(252).add(new BigInteger("27742317777372353535851937790883648493"));
  private static final BigInteger EIGHTH = BigInteger.valueOf(8).modInverse(ORDER);
  private static final BigInteger CLAMP_BIT = BigInteger.ONE.shiftLeft(254);

  private Curve() {}

  static byte[] multiply(byte[] scalar, byte[] point) {
    byte[] product = new byte[LENGTH];
    X25519.scalarMult(scalar, 0, point, 0, product, 0);
    return product;
  }

  static byte[] multiplyBase(byte[] scalar) {
    byte[] product = new byte[LENGTH];
    X25519.scalarMultBase(scalar, 0, product, 0);
    return product;
  }

  static boolean isZero(byte[] point) {
    return Arrays.areAllZeroes(point, 0, LENGTH);
  }

  /**
   * Undoes {@code multiply(scalar, _)} in the subgroup of prime order.
   *
   * <p>X25519 takes only scalars 2^254 + 8k with k below 2^251, but it ignores the sign. The values
   * of k for 1/scalar and -1/scalar add up to less than 2^252 + 2^126, so one of them fits, except
   * with probability 2^-126.
   */
  static byte[] divide(byte[] scalar, byte[] point) {
    byte[] bigEndian = Arrays.reverse(scalar);
    bigEndian[0] = (byte) ((bigEndian[0] & 0x7F) | 0x40);
    bigEndian[LENGTH - 1] &= (byte) 0xF8;
    BigInteger inverse = BigIntegers.modOddInverse(ORDER, new BigInteger(1, bigEndian).mod(ORDER));
    byte[] chosen = eightTimesK(inverse);
    byte[] other = eightTimesK(ORDER.subtract(inverse));
    int tooLarge = -(chosen[LENGTH - 1] & 0xC0) >> 31;
    for (int i = 0; i < LENGTH; i++) {
      chosen[i] ^= (byte) (tooLarge & (chosen[i] ^ other[i]));
    }
    byte[] quotient = multiply(chosen, point);
    Bytes.wipe(bigEndian, chosen, other);
    return quotient;
  }

  private static byte[] eightTimesK(BigInteger residue) {
    BigInteger k = residue.subtract(CLAMP_BIT).multiply(EIGHTH).mod(ORDER);
    return Arrays.reverseInPlace(BigIntegers.asUnsignedByteArray(LENGTH, k.shiftLeft(3)));
  }
}
