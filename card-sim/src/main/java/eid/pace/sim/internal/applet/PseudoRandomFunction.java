package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** The function R(s, t) of the Integrated Mapping (ICAO 9303-11, 4.4.3.3.2). */
final class PseudoRandomFunction {
  /** 2048 + 64 bits, in whole outputs of 256. */
  private static final short MAX_OUTPUT = 288;

  private static final byte[] C0_128 = {
    (byte) 0xA6,
    0x68,
    (byte) 0x89,
    0x2A,
    0x7C,
    0x41,
    (byte) 0xE3,
    (byte) 0xCA,
    0x73,
    (byte) 0x9F,
    0x40,
    (byte) 0xB0,
    0x57,
    (byte) 0xD8,
    0x59,
    0x04
  };
  private static final byte[] C1_128 = {
    (byte) 0xA4,
    (byte) 0xE1,
    0x36,
    (byte) 0xAC,
    0x72,
    0x5F,
    0x73,
    (byte) 0x8B,
    0x01,
    (byte) 0xC1,
    (byte) 0xF6,
    0x02,
    0x17,
    (byte) 0xC1,
    (byte) 0x88,
    (byte) 0xAD
  };
  private static final byte[] C0_256 = {
    (byte) 0xD4,
    0x63,
    (byte) 0xD6,
    0x52,
    0x34,
    0x12,
    0x4E,
    (byte) 0xF7,
    (byte) 0x89,
    0x70,
    0x54,
    (byte) 0x98,
    0x6D,
    (byte) 0xCA,
    0x0A,
    0x17,
    0x4E,
    0x28,
    (byte) 0xDF,
    0x75,
    (byte) 0x8C,
    (byte) 0xBA,
    (byte) 0xA0,
    0x3F,
    0x24,
    0x06,
    0x16,
    0x41,
    0x4D,
    0x5A,
    0x16,
    0x76
  };
  private static final byte[] C1_256 = {
    0x54,
    (byte) 0xBD,
    0x72,
    0x55,
    (byte) 0xF0,
    (byte) 0xAA,
    (byte) 0xF8,
    0x31,
    (byte) 0xBE,
    (byte) 0xC3,
    0x42,
    0x3F,
    (byte) 0xCF,
    0x39,
    (byte) 0xD6,
    (byte) 0x9B,
    0x6C,
    (byte) 0xBF,
    0x06,
    0x66,
    0x77,
    (byte) 0xD0,
    (byte) 0xFA,
    (byte) 0xAE,
    0x5A,
    (byte) 0xAD,
    (byte) 0xD9,
    (byte) 0x9D,
    (byte) 0xF8,
    (byte) 0xE5,
    0x35,
    0x17
  };

  private final Symmetric crypto;
  private final byte[] key = Memory.bytes(Symmetric.MAX_KEY);
  private final byte[] nextKey = Memory.bytes(Symmetric.MAX_KEY);
  private final byte[] output = Memory.bytes(MAX_OUTPUT);

  PseudoRandomFunction(Symmetric crypto) {
    this.crypto = crypto;
  }

  /** Returns the length of the card's nonce s: whole blocks, and no shorter than a key. */
  static short nonceLength(byte cipher) {
    return cipher <= Symmetric.AES_128 ? (short) 16 : (short) 32;
  }

  /** Maps the card's nonce s and the terminal's nonce t to a generator. */
  void map(Suite suite, byte[] s, byte[] t, short offset, short length, byte[] generator) {
    byte cipher = suite.cipher();
    Status.require(length == Symmetric.keyLength(cipher), Status.WRONG_DATA);
    short width = nonceLength(cipher);
    Util.arrayCopyNonAtomic(t, offset, key, (short) 0, length);
    advanceKey(cipher, s, width);
    short needed = (short) (suite.group.primeBits() + 64);
    short end = 0;
    while ((short) (end * 8) < needed) {
      Util.arrayCopyNonAtomic(width == 16 ? C1_128 : C1_256, (short) 0, output, end, width);
      crypto.encrypt(cipher, key, null, output, end, width);
      advanceKey(cipher, width == 16 ? C0_128 : C0_256, width);
      end = (short) (end + width);
    }
    suite.group.mapIntegrated(output, end, generator);
    Memory.wipe(key);
    Memory.wipe(nextKey);
    Memory.wipe(output);
  }

  private void advanceKey(byte cipher, byte[] input, short width) {
    Memory.copy(input, nextKey, width);
    crypto.encrypt(cipher, key, null, nextKey, (short) 0, width);
    Memory.copy(nextKey, key, width);
  }
}
