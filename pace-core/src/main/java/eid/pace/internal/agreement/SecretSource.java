package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;

/** Draws one-time secrets. A draw that fails leaves nothing behind. */
public abstract class SecretSource {
  /** A draw fails less than half the time, so a working source never gets this far. */
  private static final int MAX_DRAWS = 256;

  protected abstract void fill(byte[] bytes);

  public final byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    boolean filled = false;
    try {
      fill(bytes);
      filled = true;
      return bytes;
    } finally {
      if (!filled) {
        Bytes.wipe(bytes);
      }
    }
  }

  /** Rejection sampling: reducing random bytes would bias a Brainpool key two to one. */
  public final byte[] privateKey(byte[] order) {
    int surplusBits = 8 * order.length - Bytes.bitLength(order);
    for (int draw = 0; draw < MAX_DRAWS; draw++) {
      byte[] key = randomBytes(order.length);
      key[0] &= (byte) (0xFF >> surplusBits);
      if (isInRange(key, order)) {
        return key;
      }
      Bytes.wipe(key);
    }
    throw new IllegalArgumentException(
        "the RandomSource is broken: " + MAX_DRAWS + " draws gave no valid private key");
  }

  /** 0 < key < order, in a time that tells nothing about a key that passes. */
  private static boolean isInRange(byte[] key, byte[] order) {
    int borrow = 0;
    int anyBit = 0;
    for (int i = key.length - 1; i >= 0; i--) {
      borrow = ((key[i] & 0xFF) - (order[i] & 0xFF) + borrow) >> 8;
      anyBit |= key[i] & 0xFF;
    }
    return (borrow & anyBit) != 0;
  }
}
