package eid.pace.internal.symmetric;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;

/** AES-CMAC (NIST SP 800-38B), cut to 8 bytes. */
final class Cmac implements Mac {
  private static final int BLOCK = 16;

  private final BlockCipher cipher;
  private final byte[] wholeBlockKey;
  private final byte[] paddedBlockKey;

  private Cmac(BlockCipher cipher) {
    this.cipher = cipher;
    byte[] encryptedZero = new byte[BLOCK];
    cipher.encrypt(encryptedZero, 0, BLOCK);
    wholeBlockKey = doubled(encryptedZero);
    paddedBlockKey = doubled(wholeBlockKey);
    Bytes.wipe(encryptedZero);
  }

  static Mac keyed(SymmetricProvider provider, byte[] key) {
    return new Cmac(provider.aes(key));
  }

  public byte[] compute(byte[] message) {
    int lastBlock = Math.max(message.length - 1, 0) / BLOCK * BLOCK;
    int rest = message.length - lastBlock;
    byte[] state = new byte[BLOCK];
    Cbc.absorb(cipher, state, message, lastBlock);
    Cbc.xor(state, 0, message, lastBlock, rest);
    if (rest < BLOCK) {
      state[rest] ^= (byte) 0x80;
    }
    Cbc.absorb(cipher, state, rest < BLOCK ? paddedBlockKey : wholeBlockKey, BLOCK);
    return Bytes.slice(state, 0, LENGTH);
  }

  public void wipe() {
    cipher.wipe();
    Bytes.wipe(wholeBlockKey);
    Bytes.wipe(paddedBlockKey);
  }

  /** Multiplies by x in GF(2^128), without a branch on the secret top bit. */
  private static byte[] doubled(byte[] block) {
    byte[] out = new byte[BLOCK];
    int carry = (block[0] >> 7) & 0x87;
    for (int i = BLOCK - 1; i >= 0; i--) {
      out[i] = (byte) ((block[i] << 1) ^ carry);
      carry = (block[i] >> 7) & 1;
    }
    return out;
  }
}
