package eid.pace.sim.internal.applet;

import javacard.framework.Util;
import javacard.security.AESKey;
import javacard.security.DESKey;
import javacard.security.Key;
import javacard.security.KeyBuilder;
import javacard.security.MessageDigest;
import javacard.security.Signature;
import javacardx.crypto.Cipher;

/** The four symmetric suites of PACE, named by the last byte of the protocol's OID. */
final class Symmetric {
  static final byte TRIPLE_DES = 1;
  static final byte AES_128 = 2;
  static final byte AES_192 = 3;
  static final byte AES_256 = 4;

  static final byte FOR_ENCRYPTION = 1;
  static final byte FOR_MAC = 2;
  static final byte FOR_PASSWORD = 3;

  static final short MAX_KEY = 32;
  static final short MAX_BLOCK = 16;
  static final short MAC_LENGTH = 8;

  private final DESKey desKey =
      (DESKey)
          KeyBuilder.buildKey(
              KeyBuilder.TYPE_DES_TRANSIENT_RESET, KeyBuilder.LENGTH_DES3_2KEY, false);
  private final AESKey aes128Key = buildAesKey(KeyBuilder.LENGTH_AES_128);
  private final AESKey aes192Key = buildAesKey(KeyBuilder.LENGTH_AES_192);
  private final AESKey aes256Key = buildAesKey(KeyBuilder.LENGTH_AES_256);
  private final Cipher des = Cipher.getInstance(Cipher.ALG_DES_CBC_NOPAD, false);
  private final Cipher aes = Cipher.getInstance(Cipher.ALG_AES_BLOCK_128_CBC_NOPAD, false);
  private final Signature retailMac =
      Signature.getInstance(Signature.ALG_DES_MAC8_ISO9797_1_M2_ALG3, false);
  private final Signature cmac = Signature.getInstance(Signature.ALG_AES_CMAC_128, false);
  private final MessageDigest sha1 = MessageDigest.getInstance(MessageDigest.ALG_SHA, false);
  private final MessageDigest sha256 = MessageDigest.getInstance(MessageDigest.ALG_SHA_256, false);
  private final byte[] scratch = Memory.bytes(MAX_KEY);

  private static AESKey buildAesKey(short bits) {
    return (AESKey) KeyBuilder.buildKey(KeyBuilder.TYPE_AES_TRANSIENT_RESET, bits, false);
  }

  static short blockSize(byte suite) {
    return suite == TRIPLE_DES ? (short) 8 : (short) 16;
  }

  static short keyLength(byte suite) {
    return suite == AES_256 ? (short) 32 : suite == AES_192 ? (short) 24 : (short) 16;
  }

  /** Pads the bytes from start to end with 80 00..., and returns the new end. */
  static short pad(byte suite, byte[] buffer, short start, short end) {
    short count = (short) (blockSize(suite) - (short) ((short) (end - start) % blockSize(suite)));
    Util.arrayFillNonAtomic(buffer, end, count, (byte) 0);
    buffer[end] = (byte) 0x80;
    return (short) (end + count);
  }

  /** The key derivation function of ICAO 9303-11, 9.7.1. */
  void deriveKey(byte suite, byte[] secret, short offset, short length, byte purpose, byte[] key) {
    MessageDigest digest = suite <= AES_128 ? sha1 : sha256;
    digest.update(secret, offset, length);
    Memory.wipe(scratch);
    scratch[3] = purpose;
    digest.doFinal(scratch, (short) 0, (short) 4, key, (short) 0);
  }

  /** Returns SHA-1, with no input yet. */
  MessageDigest sha1() {
    return sha1;
  }

  /** Returns SHA-256, with no input yet. */
  MessageDigest sha256() {
    return sha256;
  }

  /** Encrypts whole blocks in place in CBC mode. A null IV means zeros. */
  void encrypt(byte suite, byte[] key, byte[] iv, byte[] buffer, short offset, short length) {
    cipher(suite, key, iv, Cipher.MODE_ENCRYPT).doFinal(buffer, offset, length, buffer, offset);
  }

  /** Decrypts whole blocks in place in CBC mode. A null IV means zeros. */
  void decrypt(byte suite, byte[] key, byte[] iv, byte[] buffer, short offset, short length) {
    cipher(suite, key, iv, Cipher.MODE_DECRYPT).doFinal(buffer, offset, length, buffer, offset);
  }

  /** Returns the suite's MAC, ready for input. The retail MAC pads its input; CMAC does not. */
  Signature startMac(byte suite, byte[] key) {
    Signature mac = suite == TRIPLE_DES ? retailMac : cmac;
    mac.init(load(suite, key), Signature.MODE_SIGN);
    return mac;
  }

  /** Feeds a MAC its last input and writes its first eight bytes. */
  void finishMac(Signature mac, byte[] input, short offset, short length, byte[] out, short at) {
    mac.sign(input, offset, length, scratch, (short) 0);
    Util.arrayCopyNonAtomic(scratch, (short) 0, out, at, MAC_LENGTH);
  }

  void wipe() {
    desKey.clearKey();
    aes128Key.clearKey();
    aes192Key.clearKey();
    aes256Key.clearKey();
    Memory.wipe(scratch);
  }

  private Cipher cipher(byte suite, byte[] key, byte[] iv, byte mode) {
    Cipher cipher = suite == TRIPLE_DES ? des : aes;
    if (iv == null) {
      cipher.init(load(suite, key), mode);
    } else {
      cipher.init(load(suite, key), mode, iv, (short) 0, blockSize(suite));
    }
    return cipher;
  }

  private Key load(byte suite, byte[] key) {
    if (suite == TRIPLE_DES) {
      desKey.setKey(key, (short) 0);
      return desKey;
    }
    AESKey aesKey = suite == AES_128 ? aes128Key : suite == AES_192 ? aes192Key : aes256Key;
    aesKey.setKey(key, (short) 0);
    return aesKey;
  }
}
