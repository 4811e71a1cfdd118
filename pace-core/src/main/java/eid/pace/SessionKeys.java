package eid.pace;

import eid.pace.internal.util.Bytes;

/**
 * The secrets of a channel that has been handed over, for another library's secure messaging.
 * Whoever holds them can read and forge the session's traffic. The getters return copies.
 */
public final class SessionKeys {
  private final boolean aes;
  private final byte[] encryptionKey;
  private final byte[] macKey;
  private final byte[] counter;

  SessionKeys(boolean aes, byte[] encryptionKey, byte[] macKey, byte[] counter) {
    this.aes = aes;
    this.encryptionKey = encryptionKey;
    this.macKey = macKey;
    this.counter = counter;
  }

  /** True for AES. False for 3DES, whose keys are K1 and K2 with arbitrary parity bits. */
  public boolean isAes() {
    return aes;
  }

  public byte[] encryptionKey() {
    return Bytes.copy(encryptionKey);
  }

  public byte[] macKey() {
    return Bytes.copy(macKey);
  }

  /** The counter as last used, one block long and big-endian. The next command adds one first. */
  public byte[] sendSequenceCounter() {
    return Bytes.copy(counter);
  }

  /** Overwrites this object's copies with zeros. */
  public void destroy() {
    Bytes.wipe(encryptionKey);
    Bytes.wipe(macKey);
    Bytes.wipe(counter);
  }
}
