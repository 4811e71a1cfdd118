package eid.pace.desktop.provider;

import eid.pace.provider.BlockCipher;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cipher from a library that keys an engine for one direction only. Most keys of PACE serve one
 * direction, so each engine is keyed when it is first needed.
 */
final class LibraryCipher implements BlockCipher {
  /** ECB over whole blocks, in place. */
  interface Engine {
    void process(byte[] data, int offset, int length);
  }

  /** Keys an engine, which keeps no reference to the array. */
  interface Algorithm {
    Engine newEngine(boolean encrypting, byte[] key);
  }

  private final Algorithm algorithm;
  private final int blockLength;
  private byte @Nullable [] key;
  private @Nullable Engine encryption;
  private @Nullable Engine decryption;

  private LibraryCipher(Algorithm algorithm, int blockLength, byte[] key) {
    this.algorithm = algorithm;
    this.blockLength = blockLength;
    this.key = key;
  }

  static BlockCipher aes(byte[] key, Algorithm aes) {
    if (key.length != 16 && key.length != 24 && key.length != 32) {
      throw new IllegalArgumentException("An AES key has 16, 24 or 32 bytes, not " + key.length);
    }
    return new LibraryCipher(aes, 16, key.clone());
  }

  /** Triple DES is given K1 K2 K1. */
  static BlockCipher des(byte[] key, Algorithm single, Algorithm triple) {
    if (key.length == 8) {
      return new LibraryCipher(single, 8, key.clone());
    }
    if (key.length != 16) {
      throw new IllegalArgumentException("A DES key has 8 or 16 bytes, not " + key.length);
    }
    byte[] threeKeys = Arrays.copyOf(key, 24);
    System.arraycopy(key, 0, threeKeys, 16, 8);
    return new LibraryCipher(triple, 8, threeKeys);
  }

  @Override
  public void encrypt(byte[] data, int offset, int length) {
    check(data, offset, length);
    if (encryption == null) {
      encryption = algorithm.newEngine(true, key);
    }
    encryption.process(data, offset, length);
  }

  @Override
  public void decrypt(byte[] data, int offset, int length) {
    check(data, offset, length);
    if (decryption == null) {
      decryption = algorithm.newEngine(false, key);
    }
    decryption.process(data, offset, length);
  }

  @Override
  public void wipe() {
    if (key != null) {
      Arrays.fill(key, (byte) 0);
    }
    key = null;
    encryption = null;
    decryption = null;
  }

  private void check(byte[] data, int offset, int length) {
    if (key == null) {
      throw new IllegalStateException("The cipher has been wiped");
    }
    if ((offset | length) < 0 || length > data.length - offset || length % blockLength != 0) {
      throw new IllegalArgumentException("The range is not whole blocks inside the array");
    }
  }
}
