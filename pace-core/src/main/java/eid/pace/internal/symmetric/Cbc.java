package eid.pace.internal.symmetric;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;

/** CBC mode and the padding 80 00... (ISO/IEC 9797-1, method 2). The IV sets the block size. */
public final class Cbc {
  private Cbc() {}

  public static byte[] encrypt(BlockCipher cipher, byte[] iv, byte[] plain) {
    byte[] out = Bytes.copy(plain);
    for (int offset = 0; offset < out.length; offset += iv.length) {
      if (offset == 0) {
        xor(out, 0, iv, 0, iv.length);
      } else {
        xor(out, offset, out, offset - iv.length, iv.length);
      }
      cipher.encrypt(out, offset, iv.length);
    }
    return out;
  }

  public static byte[] decrypt(BlockCipher cipher, byte[] iv, byte[] cryptogram)
      throws BadDataException {
    if (cryptogram.length == 0 || cryptogram.length % iv.length != 0) {
      throw new BadDataException(
          "a cryptogram of " + cryptogram.length + " bytes is no whole number of blocks");
    }
    byte[] out = Bytes.copy(cryptogram);
    cipher.decrypt(out, 0, out.length);
    xor(out, 0, iv, 0, iv.length);
    xor(out, iv.length, cryptogram, 0, out.length - iv.length);
    return out;
  }

  /** Runs the first {@code length} bytes of {@code data} through a CBC-MAC's {@code state}. */
  static void absorb(BlockCipher cipher, byte[] state, byte[] data, int length) {
    for (int offset = 0; offset < length; offset += state.length) {
      xor(state, 0, data, offset, state.length);
      cipher.encrypt(state, 0, state.length);
    }
  }

  static int paddedLength(int length, int blockSize) {
    return (length / blockSize + 1) * blockSize;
  }

  static byte[] pad(byte[] data, int blockSize) {
    byte[] padded = new byte[paddedLength(data.length, blockSize)];
    System.arraycopy(data, 0, padded, 0, data.length);
    padded[data.length] = (byte) 0x80;
    return padded;
  }

  /** Its timing shows the padding's length: use it only where that opens no oracle. */
  static byte[] unpad(byte[] padded, int blockSize) throws BadDataException {
    int end = padded.length - 1;
    while (end > padded.length - blockSize && padded[end] == 0) {
      end--;
    }
    if (padded[end] != (byte) 0x80) {
      throw new BadDataException("the decrypted data have no valid padding");
    }
    return Bytes.slice(padded, 0, end);
  }

  static void xor(byte[] target, int targetOffset, byte[] mask, int maskOffset, int length) {
    for (int i = 0; i < length; i++) {
      target[targetOffset + i] ^= mask[maskOffset + i];
    }
  }
}
