package eid.pace.sim;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** One of the fixed RSA keys in the simulator's jar. */
final class RsaKey {
  static final BigInteger PUBLIC_EXPONENT = RSAKeyGenParameterSpec.F4;

  private static final Properties PRIMES = Resources.load("rsa-keys.properties");
  private static final Map<String, RsaKey> MADE = new ConcurrentHashMap<>();

  final BigInteger modulus;
  final BigInteger privateExponent;
  final PrivateKey privateKey;

  private RsaKey(String name) {
    BigInteger p = new BigInteger(PRIMES.getProperty(name + ".p"), 16);
    BigInteger q = new BigInteger(PRIMES.getProperty(name + ".q"), 16);
    BigInteger orderP = p.subtract(BigInteger.ONE);
    BigInteger orderQ = q.subtract(BigInteger.ONE);
    modulus = p.multiply(q);
    privateExponent = PUBLIC_EXPONENT.modInverse(orderP.multiply(orderQ));
    try {
      privateKey =
          KeyFactory.getInstance("RSA")
              .generatePrivate(
                  new RSAPrivateCrtKeySpec(
                      modulus,
                      PUBLIC_EXPONENT,
                      privateExponent,
                      p,
                      q,
                      privateExponent.mod(orderP),
                      privateExponent.mod(orderQ),
                      q.modInverse(p)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java platform has no RSA", e);
    }
  }

  static RsaKey named(String name) {
    return MADE.computeIfAbsent(name, RsaKey::new);
  }

  /** Returns the AlgorithmIdentifier of what {@link #sign} makes. */
  static byte[] signatureAlgorithm() {
    return Der.sequence(Der.oid(1, 2, 840, 113549, 1, 1, 11), Der.object(0x05));
  }

  /** Signs with PKCS #1 v1.5 and SHA-256, which gives the same bytes each time. */
  byte[] sign(byte[] message) {
    try {
      Signature signature = Signature.getInstance("SHA256withRSA");
      signature.initSign(privateKey);
      signature.update(message);
      return signature.sign();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java platform cannot sign with RSA", e);
    }
  }

  byte[] subjectPublicKeyInfo() {
    byte[] algorithm = Der.sequence(Der.oid(1, 2, 840, 113549, 1, 1, 1), Der.object(0x05));
    return Der.sequence(algorithm, Der.bits(publicKey()));
  }

  /** Returns the key identifier of RFC 5280, 4.2.1.2. */
  byte[] identifier() {
    return Hashes.hash("SHA-1", publicKey());
  }

  private byte[] publicKey() {
    return Der.sequence(Der.integer(modulus), Der.integer(PUBLIC_EXPONENT));
  }
}
