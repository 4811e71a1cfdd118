package eid.pace.internal.symmetric;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;

/** The symmetric half of a suite: 3DES with the retail MAC, or AES with CMAC. */
public final class CipherSuite {
  /** The last arc of a PACE OID: 1 is 3DES, and 2 to 4 are AES-128, -192 and -256. */
  public static final int TRIPLE_DES = 1;

  public static final int AES_256 = 4;

  static final int ENCRYPTION_KEY = 1;
  static final int MAC_KEY = 2;
  private static final int PASSWORD_KEY = 3;

  private final SymmetricProvider provider;
  private final int id;

  public CipherSuite(SymmetricProvider provider, int id) {
    this.provider = provider;
    this.id = id;
  }

  public static int keyLength(int id) {
    return id == TRIPLE_DES ? 16 : 8 * id;
  }

  public int id() {
    return id;
  }

  public int keyLength() {
    return keyLength(id);
  }

  public boolean isAes() {
    return id != TRIPLE_DES;
  }

  public int blockSize() {
    return isAes() ? 16 : 8;
  }

  public byte[] sha1(byte[] message) {
    return provider.sha1(message);
  }

  public BlockCipher cipher(byte[] key) {
    return isAes() ? provider.aes(key) : provider.des(key);
  }

  /** K_pi, which hides the nonce. */
  public byte[] passwordKey(byte[] encodedPassword) {
    return deriveKey(encodedPassword, PASSWORD_KEY);
  }

  Mac mac(byte[] key) {
    return isAes() ? Cmac.keyed(provider, key) : RetailMac.keyed(provider, key);
  }

  /** ICAO Doc 9303 part 11, 9.7.1. DES ignores its parity bits, so they are left as they fall. */
  byte[] deriveKey(byte[] secret, int counter) {
    byte[] input = Bytes.concat(secret, new byte[] {0, 0, 0, (byte) counter});
    byte[] digest = keyLength() == 16 ? provider.sha1(input) : provider.sha256(input);
    byte[] key = Bytes.slice(digest, 0, keyLength());
    Bytes.wipe(input);
    Bytes.wipe(digest);
    return key;
  }
}
