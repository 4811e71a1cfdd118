package eid.pace.desktop.provider;

import eid.pace.desktop.provider.LibraryCipher.Engine;
import java.util.Arrays;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.DESEngine;
import org.bouncycastle.crypto.engines.DESedeEngine;
import org.bouncycastle.crypto.params.KeyParameter;

/** Kept apart from {@link BouncyCastleSymmetric}, which must load without the library. */
final class BouncyCastleEngines {
  private BouncyCastleEngines() {}

  static Engine aes(boolean encrypting, byte[] key) {
    return keyed(AESEngine.newInstance(), encrypting, key);
  }

  static Engine des(boolean encrypting, byte[] key) {
    return keyed(new DESEngine(), encrypting, key);
  }

  static Engine tripleDes(boolean encrypting, byte[] key) {
    return keyed(new DESedeEngine(), encrypting, key);
  }

  static byte[] sha1(byte[] message) {
    return hash(new SHA1Digest(), message);
  }

  static byte[] sha256(byte[] message) {
    return hash(SHA256Digest.newInstance(), message);
  }

  private static Engine keyed(BlockCipher cipher, boolean encrypting, byte[] key) {
    KeyParameter copy = new KeyParameter(key);
    cipher.init(encrypting, copy);
    Arrays.fill(copy.getKey(), (byte) 0);
    int blockLength = cipher.getBlockSize();
    return (data, offset, length) -> {
      for (int at = offset; at < offset + length; at += blockLength) {
        cipher.processBlock(data, at, data, at);
      }
    };
  }

  private static byte[] hash(Digest digest, byte[] message) {
    byte[] hash = new byte[digest.getDigestSize()];
    digest.update(message, 0, message.length);
    digest.doFinal(hash, 0);
    return hash;
  }
}
