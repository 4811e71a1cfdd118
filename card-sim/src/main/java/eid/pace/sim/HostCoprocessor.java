package eid.pace.sim;

import eid.pace.sim.internal.applet.Coprocessor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;

/** The applet's random source and modular arithmetic, from the JDK. */
final class HostCoprocessor implements Coprocessor {
  private static final int SHA_256_LENGTH = 32;

  private final Consumer<byte[]> random;

  HostCoprocessor(Consumer<byte[]> random) {
    this.random = random;
  }

  @Override
  public void random(byte[] out, short offset, short length) {
    byte[] bytes = new byte[length];
    random.accept(bytes);
    System.arraycopy(bytes, 0, out, offset, length);
  }

  @Override
  public void reduce(byte[] value, short length, byte[] modulus, byte[] out) {
    write(number(value, length), modulus, out);
  }

  @Override
  public void multiply(byte[] left, byte[] right, byte[] modulus, byte[] out) {
    write(number(left, modulus.length).multiply(number(right, modulus.length)), modulus, out);
  }

  @Override
  public void encodePoint(byte[] u, short length, byte[] p, byte[] a, byte[] b, byte[] out) {
    Curve curve = new Curve(number(p), number(a), number(b));
    byte[] point = curve.uncompressed(curve.encode(number(u, length).mod(curve.prime)));
    System.arraycopy(point, 0, out, 0, point.length);
  }

  @Override
  public void encodeInSubgroup(byte[] u, short length, byte[] p, byte[] q, byte[] out) {
    BigInteger cofactor = number(p).subtract(BigInteger.ONE).divide(number(q));
    write(number(u, length).modPow(cofactor, number(p)), p, out);
  }

  @Override
  public void power(byte[] base, byte[] exponent, byte[] modulus, byte[] out) {
    write(number(base, modulus.length).modPow(number(exponent), number(modulus)), modulus, out);
  }

  @Override
  public void finishEcdsa(
      byte[] hash,
      byte[] nonce,
      byte[] point,
      short fieldLength,
      byte[] key,
      byte[] order,
      byte[] out) {
    byte[] signature =
        Ecdsa.finish(
            Arrays.copyOf(hash, SHA_256_LENGTH),
            number(nonce, order.length),
            new BigInteger(1, point, 1, fieldLength),
            number(key),
            number(order));
    System.arraycopy(signature, 0, out, 0, signature.length);
  }

  @Override
  public boolean verify(
      byte[] key,
      short keyLength,
      byte[] message,
      short length,
      byte[] signature,
      short offset,
      short signatureLength) {
    return new CvSignatures(Arrays.copyOf(key, keyLength))
        .verifies(
            Arrays.copyOf(message, length),
            Arrays.copyOfRange(signature, offset, offset + signatureLength));
  }

  private static BigInteger number(byte[] bytes) {
    return new BigInteger(1, bytes);
  }

  private static BigInteger number(byte[] bytes, int length) {
    return new BigInteger(1, bytes, 0, length);
  }

  private static void write(BigInteger value, byte[] modulus, byte[] out) {
    byte[] residue = Der.unsigned(value.mod(number(modulus)), modulus.length);
    System.arraycopy(residue, 0, out, 0, residue.length);
  }
}
