package eid.pace.internal.symmetric;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;

/** K_enc and K_mac, and what can be done with them. */
public final class SessionCipher {
  private final CipherSuite suite;
  private final byte[] encryptionKey;
  private final byte[] macKey;
  private final Mac mac;

  /** Keyed on first use: a handshake needs only the MAC. */
  private BlockCipher cipher;

  /** Takes ownership of both keys. */
  public SessionCipher(CipherSuite suite, byte[] encryptionKey, byte[] macKey) {
    this.suite = suite;
    this.encryptionKey = encryptionKey;
    this.macKey = macKey;
    this.mac = suite.mac(macKey);
  }

  /** Derives both keys, and wipes the secret. */
  public static SessionCipher consume(CipherSuite suite, byte[] secret) {
    byte[] encryptionKey = suite.deriveKey(secret, CipherSuite.ENCRYPTION_KEY);
    byte[] macKey = suite.deriveKey(secret, CipherSuite.MAC_KEY);
    Bytes.wipe(secret);
    return new SessionCipher(suite, encryptionKey, macKey);
  }

  public CipherSuite suite() {
    return suite;
  }

  public byte[] copyOfEncryptionKey() {
    return Bytes.copy(encryptionKey);
  }

  public byte[] copyOfMacKey() {
    return Bytes.copy(macKey);
  }

  /** The MAC of a PACE token: CMAC pads by itself, and the retail MAC does not. */
  public byte[] token(byte[] message) {
    return suite.isAes() ? mac.compute(message) : paddedMac(message);
  }

  /** The MAC of secure messaging and BAC, which always pad. */
  public byte[] paddedMac(byte[] message) {
    return mac.compute(Cbc.pad(message, suite.blockSize()));
  }

  /** Pads and encrypts under the IV that belongs to {@code counter}. */
  public byte[] encrypt(byte[] counter, byte[] plain) {
    byte[] padded = Cbc.pad(plain, suite.blockSize());
    byte[] cryptogram = Cbc.encrypt(cipher(), iv(counter), padded);
    Bytes.wipe(padded);
    return cryptogram;
  }

  /** Undoes {@link #encrypt}. */
  public byte[] decrypt(byte[] counter, byte[] cryptogram) throws BadDataException {
    byte[] padded = Cbc.decrypt(cipher(), iv(counter), cryptogram);
    try {
      return Cbc.unpad(padded, suite.blockSize());
    } finally {
      Bytes.wipe(padded);
    }
  }

  public BlockCipher cipher() {
    if (cipher == null) {
      cipher = suite.cipher(encryptionKey);
    }
    return cipher;
  }

  public void wipe() {
    Bytes.wipe(encryptionKey);
    Bytes.wipe(macKey);
    mac.wipe();
    if (cipher != null) {
      cipher.wipe();
    }
  }

  /** ICAO Doc 9303 part 11, 9.8.6.1 and 9.8.7.1. */
  private byte[] iv(byte[] counter) {
    if (!suite.isAes()) {
      return new byte[counter.length];
    }
    byte[] iv = Bytes.copy(counter);
    cipher().encrypt(iv, 0, iv.length);
    return iv;
  }
}
