package eid.pace.provider;

/**
 * The ciphers and hashes of PACE. An implementation is thread-safe, and keeps no reference to an
 * array that it is given.
 */
public interface SymmetricProvider {
  /** AES with a key of 16, 24 or 32 bytes. */
  BlockCipher aes(byte[] key);

  /** DES with a key of 8 bytes, or two-key triple DES (EDE) with 16. Parity bits are ignored. */
  BlockCipher des(byte[] key);

  /** The 20 bytes of SHA-1. */
  byte[] sha1(byte[] message);

  /** The 32 bytes of SHA-256. */
  byte[] sha256(byte[] message);
}
