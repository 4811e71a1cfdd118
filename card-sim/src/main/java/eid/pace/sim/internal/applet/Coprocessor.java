package eid.pace.sim.internal.applet;

import javacard.framework.Shareable;

/**
 * What the chip's hardware gives the applet beyond the JavaCard API: true randomness and modular
 * arithmetic. Numbers are unsigned big-endian and start at offset 0; a result has the length of its
 * modulus.
 */
public interface Coprocessor extends Shareable {
  /** The parameter that asks the runtime for this service. */
  byte SERVICE = 1;

  /** Fills a range with random bytes. */
  void random(byte[] out, short offset, short length);

  /** Computes value mod modulus. */
  void reduce(byte[] value, short length, byte[] modulus, byte[] out);

  /** Computes left * right mod modulus, for factors of the modulus's length. */
  void multiply(byte[] left, byte[] right, byte[] modulus, byte[] out);

  /** Encodes u mod p as an uncompressed point (ICAO 9303-11, appendix B). */
  void encodePoint(byte[] u, short length, byte[] p, byte[] a, byte[] b, byte[] out);

  /** Computes u^((p - 1) / q) mod p. */
  void encodeInSubgroup(byte[] u, short length, byte[] p, byte[] q, byte[] out);

  /** Computes base^exponent mod modulus, for a base of the modulus's length. */
  void power(byte[] base, byte[] exponent, byte[] modulus, byte[] out);

  /**
   * Writes ECDSA's r and s for a SHA-256 hash, given the nonce and its multiple of the generator.
   */
  void finishEcdsa(
      byte[] hash,
      byte[] nonce,
      byte[] point,
      short fieldLength,
      byte[] key,
      byte[] order,
      byte[] out);

  /**
   * Verifies a signature in Terminal Authentication. The key is the contents of a 7F49 from a
   * trusted issuer; those of the key that it inherits its curve from may follow.
   */
  boolean verify(
      byte[] key,
      short keyLength,
      byte[] message,
      short length,
      byte[] signature,
      short offset,
      short signatureLength);
}
