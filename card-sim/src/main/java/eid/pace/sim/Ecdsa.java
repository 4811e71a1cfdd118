package eid.pace.sim;

import java.math.BigInteger;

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

  private static BigInteger truncate(byte[] hash, BigInteger order) {
    return new BigInteger(1, hash).shiftRight(Math.max(0, 8 * hash.length - order.bitLength()));
  }
}
