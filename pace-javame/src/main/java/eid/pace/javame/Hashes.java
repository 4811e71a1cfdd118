package eid.pace.javame;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.SymmetricProvider;
import eid.pace.provider.builtin.BuiltInSymmetric;

/** SHA-256 and its HMAC. They wipe every copy that they make of their input. */
final class Hashes {
  static final int LENGTH = 32;

  private static final int BLOCK_LENGTH = 64;
  private static final SymmetricProvider PROVIDER = new BuiltInSymmetric();

  private Hashes() {}

  static byte[] sha256(byte[] message) {
    return PROVIDER.sha256(message);
  }

  static byte[] sha256(byte[] first, byte[] second) {
    byte[] message = Bytes.concat(first, second);
    byte[] hash = sha256(message);
    Bytes.wipe(message);
    return hash;
  }

  /** FIPS 198-1, for a key of at most one block. */
  static byte[] hmac(byte[] key, byte[] message) {
    byte[] inner = keyedHash(key, 0x36, message);
    byte[] mac = keyedHash(key, 0x5C, inner);
    Bytes.wipe(inner);
    return mac;
  }

  private static byte[] keyedHash(byte[] key, int pad, byte[] message) {
    byte[] block = new byte[BLOCK_LENGTH];
    for (int i = 0; i < block.length; i++) {
      block[i] = (byte) ((i < key.length ? key[i] : 0) ^ pad);
    }
    byte[] hash = sha256(block, message);
    Bytes.wipe(block);
    return hash;
  }
}
