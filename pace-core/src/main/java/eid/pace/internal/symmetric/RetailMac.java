package eid.pace.internal.symmetric;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;

/** ISO/IEC 9797-1 MAC algorithm 3 with DES, over a message that is already padded. */
final class RetailMac implements Mac {
  private static final int BLOCK = 8;

  private final BlockCipher first;
  private final BlockCipher second;

  private RetailMac(SymmetricProvider provider, byte[] key) {
    first = half(provider, key, 0);
    second = half(provider, key, BLOCK);
  }

  static Mac keyed(SymmetricProvider provider, byte[] key) {
    return new RetailMac(provider, key);
  }

  public byte[] compute(byte[] message) {
    byte[] state = new byte[BLOCK];
    Cbc.absorb(first, state, message, message.length);
    second.decrypt(state, 0, BLOCK);
    first.encrypt(state, 0, BLOCK);
    return state;
  }

  public void wipe() {
    first.wipe();
    second.wipe();
  }

  private static BlockCipher half(SymmetricProvider provider, byte[] key, int offset) {
    byte[] half = Bytes.slice(key, offset, BLOCK);
    BlockCipher cipher = provider.des(half);
    Bytes.wipe(half);
    return cipher;
  }
}
