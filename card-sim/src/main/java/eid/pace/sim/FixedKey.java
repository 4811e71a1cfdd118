package eid.pace.sim;

import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A key pair in a standardized group that follows from a label, and so is the same everywhere. */
final class FixedKey {
  /** The labels are constants of the simulator, so this stays small. */
  private static final Map<String, FixedKey> MADE = new ConcurrentHashMap<>();

  final Domain domain;
  final BigInteger privateKey;
  final byte[] publicKey;

  private FixedKey(Domain domain, String label) {
    this.domain = domain;
    privateKey = scalar(domain, Der.ascii(label));
    publicKey = domain.publicKey(privateKey);
  }

  static FixedKey of(Domain domain, String label) {
    return MADE.computeIfAbsent(domain.id + " " + label, name -> new FixedKey(domain, name));
  }

  /** Returns a number from 1 to the order less one. */
  static BigInteger scalar(Domain domain, byte[] seed) {
    BigInteger hash = new BigInteger(1, Hashes.hash("SHA-512", seed));
    return hash.mod(domain.order.subtract(BigInteger.ONE)).add(BigInteger.ONE);
  }

  byte[] subjectPublicKeyInfo(byte[] algorithm) {
    return Der.sequence(algorithm, Der.bits(publicKey));
  }
}
