package eid.pace.peers;

import java.util.Arrays;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.Mac;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.DESEngine;
import org.bouncycastle.crypto.engines.DESedeEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.macs.ISO9797Alg3Mac;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.util.Pack;

/** The four ciphers of PACE, each with its key derivation and MAC (ICAO 9303-11, 9.7 and 9.8). */
public enum Symmetric {
  DES3(1, 16, "3des"),
  AES128(2, 16, "aes128"),
  AES192(3, 24, "aes192"),
  AES256(4, 32, "aes256");

  static final int ENCRYPTION_KEY = 1;
  static final int MAC_KEY = 2;
  static final int PASSWORD_KEY = 3;

  final int oidArc;
  final int keyLength;
  final String slug;

  Symmetric(int oidArc, int keyLength, String slug) {
    this.oidArc = oidArc;
    this.keyLength = keyLength;
    this.slug = slug;
  }

  static Symmetric withOidArc(int arc) {
    for (Symmetric cipher : values()) {
      if (cipher.oidArc == arc) {
        return cipher;
      }
    }
    throw new IllegalArgumentException("no cipher has the arc " + arc);
  }

  int blockLength() {
    return this == DES3 ? 8 : 16;
  }

  /** The length that Integrated Mapping prescribes, which suits the other mappings too. */
  int nonceLength() {
    return keyLength == 16 ? 16 : 32;
  }

  byte[] deriveKey(byte[] secret, int counter) {
    Digest digest = keyLength == 16 ? new SHA1Digest() : new SHA256Digest();
    return Arrays.copyOf(hash(digest, Tlv.join(secret, Pack.intToBigEndian(counter))), keyLength);
  }

  static byte[] hash(Digest digest, byte[] data) {
    byte[] hash = new byte[digest.getDigestSize()];
    digest.update(data, 0, data.length);
    digest.doFinal(hash, 0);
    return hash;
  }

  byte[] encrypt(byte[] key, byte[] blocks) {
    return cbc(true, key, new byte[blockLength()], blocks);
  }

  byte[] decrypt(byte[] key, byte[] blocks) {
    return cbc(false, key, new byte[blockLength()], blocks);
  }

  byte[] cbc(boolean encrypt, byte[] key, byte[] iv, byte[] blocks) {
    if (blocks.length % blockLength() != 0) {
      throw new IllegalArgumentException("not a whole number of cipher blocks");
    }
    BlockCipher cbc =
        CBCBlockCipher.newInstance(this == DES3 ? new DESedeEngine() : AESEngine.newInstance());
    cbc.init(encrypt, new ParametersWithIV(new KeyParameter(key), iv));
    byte[] out = new byte[blocks.length];
    for (int i = 0; i < blocks.length; i += blockLength()) {
      cbc.processBlock(blocks, i, out, i);
    }
    return out;
  }

  /** The first 8 bytes of the MAC. It pads nothing, so 3DES needs whole blocks. */
  byte[] mac(byte[] key, byte[] data) {
    Mac mac =
        this == DES3 ? new ISO9797Alg3Mac(new DESEngine()) : new CMac(AESEngine.newInstance(), 64);
    mac.init(new KeyParameter(key));
    mac.update(data, 0, data.length);
    byte[] tag = new byte[8];
    mac.doFinal(tag, 0);
    return tag;
  }

  byte[] token(byte[] key, byte[] input) {
    return mac(key, this == DES3 ? pad(input) : input);
  }

  /** The IV of the encrypted Chip Authentication data: that of a counter of -1. */
  byte[] camIv(byte[] key) {
    byte[] minusOne = new byte[blockLength()];
    Arrays.fill(minusOne, (byte) 0xFF);
    return encrypt(key, minusOne);
  }

  byte[] pad(byte[] data) {
    byte[] padded = Arrays.copyOf(data, (data.length / blockLength() + 1) * blockLength());
    padded[data.length] = (byte) 0x80;
    return padded;
  }

  static byte[] unpad(byte[] padded) {
    int end = padded.length - 1;
    while (end >= 0 && padded[end] == 0) {
      end--;
    }
    if (end < 0 || padded[end] != (byte) 0x80) {
      throw new IllegalArgumentException("bad padding");
    }
    return Arrays.copyOf(padded, end);
  }
}
