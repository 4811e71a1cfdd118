package eid.pace.sim;

import java.math.BigInteger;
import java.security.spec.ECPoint;

/**
 * ECDSA with signatures as r and s side by side (BSI TR-03111). The JDK has no Brainpool curves.
 */
final class Ecdsa {
  private Ecdsa() {}

  /** Returns the signature, given the x-coordinate of the nonce's multiple of the generator. */
  static byte[] finish(
      byte[] hash, BigInteger nonce, BigInteger x, BigInteger key, BigInteger order) {
    BigInteger r = x.mod(order);
    BigInteger s =
        truncate(hash, order).add(r.multiply(key)).multiply(nonce.modInverse(order)).mod(order);
    int width = (order.bitLength() + 7) / 8;
    return Der.join(Der.unsigned(r, width), Der.unsigned(s, width));
  }

  static boolean verifies(
      byte[] hash, byte[] signature, Curve curve, ECPoint base, BigInteger order, ECPoint key) {
    int width = (order.bitLength() + 7) / 8;
    if (signature.length != 2 * width) {
      return false;
    }
    BigInteger r = new BigInteger(1, signature, 0, width);
    BigInteger s = new BigInteger(1, signature, width, width);
    if (r.min(s).signum() == 0 || r.max(s).compareTo(order) >= 0) {
      return false;
    }
    BigInteger inverse = s.modInverse(order);
    ECPoint sum =
        curve.add(
            curve.multiply(truncate(hash, order).multiply(inverse).mod(order), base),
            curve.multiply(r.multiply(inverse).mod(order), key));
    return !sum.equals(ECPoint.POINT_INFINITY) && sum.getAffineX().mod(order).equals(r);
  }

  private static BigInteger truncate(byte[] hash, BigInteger order) {
    return new BigInteger(1, hash).shiftRight(Math.max(0, 8 * hash.length - order.bitLength()));
  }
}
