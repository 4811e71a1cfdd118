package eid.pace.provider;

/** A keyed block cipher, used by one thread at a time. The terminal adds the modes and the MACs. */
public interface BlockCipher {
  /** Encrypts whole blocks in place, each by itself (ECB). */
  void encrypt(byte[] data, int offset, int length);

  /** Decrypts whole blocks in place, each by itself (ECB). */
  void decrypt(byte[] data, int offset, int length);

  /** Overwrites the key schedule, as far as the provider can. The cipher is not used afterwards. */
  void wipe();
}
