package eid.pace.provider.builtin;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.DESEngine;
import org.bouncycastle.crypto.engines.DESedeEngine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInSymmetricTest {
  private final SymmetricProvider provider = new BuiltInSymmetric();
  private final Random random = new Random(197);

  @ParameterizedTest
  @ValueSource(ints = {16, 24, 32})
  void aesAgreesWithBouncyCastle(int keyLength) {
    assertAgrees(provider::aes, AESEngine.newInstance(), keyLength);
  }

  @Test
  void desAgreesWithBouncyCastle() {
    assertAgrees(provider::des, new DESEngine(), 8);
  }

  @Test
  void tripleDesAgreesWithBouncyCastle() {
    assertAgrees(provider::des, new DESedeEngine(), 16);
  }

  @Test
  void hashesAgreeWithBouncyCastleAtEveryPadding() {
    for (int length = 0; length < 70_000; length += length < 300 ? 1 : 9973) {
      byte[] message = bytes(length);
      assertArrayEquals(digest(new SHA1Digest(), message), provider.sha1(message));
      assertArrayEquals(digest(new SHA256Digest(), message), provider.sha256(message));
    }
  }

  @Test
  void refusesKeysOfOtherLengths() {
    for (int length : new int[] {0, 7, 15, 17, 20, 33}) {
      assertThrows(IllegalArgumentException.class, () -> provider.aes(new byte[length]));
      assertThrows(IllegalArgumentException.class, () -> provider.des(new byte[length]));
    }
    assertThrows(IllegalArgumentException.class, () -> provider.aes(new byte[8]));
    assertThrows(IllegalArgumentException.class, () -> provider.des(new byte[24]));
  }

  @Test
  void refusesBadRangesBeforeTouchingTheData() {
    int[][] ranges = {{0, 17}, {-16, 16}, {0, -16}, {17, 16}, {32, Integer.MAX_VALUE - 15}};
    byte[] data = new byte[32];
    for (BlockCipher cipher : List.of(provider.aes(bytes(16)), provider.des(bytes(16)))) {
      for (int[] r : ranges) {
        assertThrows(IllegalArgumentException.class, () -> cipher.encrypt(data, r[0], r[1]));
        assertThrows(IllegalArgumentException.class, () -> cipher.decrypt(data, r[0], r[1]));
      }
    }
    assertArrayEquals(new byte[32], data);
  }

  @Test
  void wipeLeavesEveryFieldZero() throws IllegalAccessException {
    for (BlockCipher cipher : List.of(provider.aes(bytes(32)), provider.des(bytes(16)))) {
      cipher.encrypt(bytes(16), 0, 16);
      cipher.decrypt(bytes(80), 0, 80);
      cipher.wipe();
      for (Field field : cipher.getClass().getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          if (field.get(cipher) instanceof long[] words) {
            assertArrayEquals(new long[words.length], words, field.getName());
          } else {
            assertEquals(0, field.getLong(cipher), field.getName());
          }
        }
      }
    }
  }

  /** Zero to nine blocks at any offset, so every batch size; the bytes around them must stay. */
  private void assertAgrees(
      Function<byte[], BlockCipher> ours, org.bouncycastle.crypto.BlockCipher peer, int keyLength) {
    int block = peer.getBlockSize();
    for (int run = 0; run < 300; run++) {
      byte[] key = bytes(keyLength);
      if (run < 2) {
        Arrays.fill(key, (byte) -run);
      }
      byte[] given = key.clone();
      BlockCipher cipher = ours.apply(given);
      Arrays.fill(given, (byte) 0x55);
      for (int use = 0; use < 4; use++) {
        boolean encrypt = random.nextBoolean();
        int offset = random.nextInt(5);
        int length = block * random.nextInt(10);
        byte[] data = bytes(offset + length + random.nextInt(3));
        byte[] expected = data.clone();
        peer.init(encrypt, new KeyParameter(key));
        for (int at = offset; at < offset + length; at += block) {
          peer.processBlock(data, at, expected, at);
        }
        if (encrypt) {
          cipher.encrypt(data, offset, length);
        } else {
          cipher.decrypt(data, offset, length);
        }
        assertArrayEquals(expected, data, (encrypt ? "encrypt" : "decrypt") + ", run " + run);
      }
    }
  }

  private static byte[] digest(Digest digest, byte[] message) {
    byte[] out = new byte[digest.getDigestSize()];
    digest.update(message, 0, message.length);
    digest.doFinal(out, 0);
    return out;
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
