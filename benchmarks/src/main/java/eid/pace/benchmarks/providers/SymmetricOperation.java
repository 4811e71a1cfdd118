package eid.pace.benchmarks.providers;

import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;
import java.util.Random;
import java.util.function.Supplier;

/** Symmetric work in the sizes that PACE has: keys and tokens, and one short APDU's data. */
enum SymmetricOperation {
  AES_KEY("AES-128: key and one block"),
  AES_CHAINED("AES-128: 224 B, block by block"),
  AES_BULK("AES-128: decrypt 224 B at once"),
  DES_CHAINED("3DES: 224 B, block by block"),
  SHA_1("SHA-1: 36 B"),
  SHA_256("SHA-256: 36 B");

  final String title;

  SymmetricOperation(String title) {
    this.title = title;
  }

  Supplier<Object> prepare(SymmetricProvider provider) {
    byte[] key = random(16);
    byte[] data = random(224);
    byte[] secretAndCounter = random(36);
    BlockCipher aes = provider.aes(key);
    return switch (this) {
      case AES_KEY ->
          () -> {
            BlockCipher cipher = provider.aes(key);
            cipher.encrypt(data, 0, 16);
            cipher.wipe();
            return data;
          };
      case AES_CHAINED -> blockByBlock(aes, data, 16);
      case AES_BULK ->
          () -> {
            aes.decrypt(data, 0, data.length);
            return data;
          };
      case DES_CHAINED -> blockByBlock(provider.des(key), data, 8);
      case SHA_1 -> () -> provider.sha1(secretAndCounter);
      case SHA_256 -> () -> provider.sha256(secretAndCounter);
    };
  }

  /** As in CBC encryption and in a MAC, each block waits for the one before. */
  private static Supplier<Object> blockByBlock(BlockCipher cipher, byte[] data, int blockLength) {
    return () -> {
      for (int done = 0; done < data.length; done += blockLength) {
        cipher.encrypt(data, 0, blockLength);
      }
      return data;
    };
  }

  private static byte[] random(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }
}
