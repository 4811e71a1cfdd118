package eid.pace.sim;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The JDK's hash functions, without the checked exception. */
final class Hashes {
  private Hashes() {}

  static byte[] sha256(byte[] message) {
    return hash("SHA-256", message);
  }

  static byte[] hash(String algorithm, byte[] message) {
    try {
      return MessageDigest.getInstance(algorithm).digest(message);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("This Java platform has no " + algorithm, e);
    }
  }
}
