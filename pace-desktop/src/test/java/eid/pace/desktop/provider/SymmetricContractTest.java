package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each library against the built-in ciphers and hashes, with which it shares no code. */
class SymmetricContractTest {
  private static final SymmetricProvider BUILT_IN = new BuiltInSymmetric();

  private final Random random = new Random(1);

  static List<SymmetricProvider> providers() {
    return List.of(new JcaSymmetric(), new BouncyCastleSymmetric());
  }

  @ParameterizedTest
  @MethodSource("providers")
  void ciphersAgreeInBothDirections(SymmetricProvider provider) {
    for (int blocks = 0; blocks < 20; blocks++) {
      for (int keyLength : new int[] {16, 24, 32}) {
        compare(provider, SymmetricProvider::aes, bytes(keyLength), 16 * blocks);
      }
      for (int keyLength : new int[] {8, 16}) {
        compare(provider, SymmetricProvider::des, bytes(keyLength), 8 * blocks);
      }
    }
    // A weak key, twice: some libraries refuse that.
    compare(provider, SymmetricProvider::des, new byte[16], 8);
  }

  private void compare(
      SymmetricProvider provider,
      BiFunction<SymmetricProvider, byte[], BlockCipher> algorithm,
      byte[] key,
      int length) {
    BlockCipher reference = algorithm.apply(BUILT_IN, key);
    BlockCipher cipher = algorithm.apply(provider, key);
    // The terminal wipes a key as soon as it has the cipher.
    Arrays.fill(key, (byte) 0x55);
    byte[] expected = bytes(length + 8);
    byte[] actual = expected.clone();
    for (int round = 0; round < 2; round++) {
      reference.encrypt(expected, 3, length);
      cipher.encrypt(actual, 3, length);
      assertArrayEquals(expected, actual);
      reference.decrypt(expected, 5, length);
      cipher.decrypt(actual, 5, length);
      assertArrayEquals(expected, actual);
    }
  }

  @ParameterizedTest
  @MethodSource("providers")
  void hashesAgree(SymmetricProvider provider) {
    for (int length = 0; length < 200; length++) {
      byte[] message = bytes(length);
      assertArrayEquals(BUILT_IN.sha1(message), provider.sha1(message));
      assertArrayEquals(BUILT_IN.sha256(message), provider.sha256(message));
    }
  }

  @ParameterizedTest
  @MethodSource("providers")
  void refusesBadKeysAndRanges(SymmetricProvider provider) {
    assertThrows(IllegalArgumentException.class, () -> provider.aes(new byte[20]));
    assertThrows(IllegalArgumentException.class, () -> provider.des(new byte[24]));
    BlockCipher cipher = provider.aes(new byte[16]);
    for (int[] range : new int[][] {{0, 8}, {-1, 16}, {17, 16}, {0, -16}}) {
      byte[] data = new byte[32];
      assertThrows(IllegalArgumentException.class, () -> cipher.encrypt(data, range[0], range[1]));
      assertThrows(IllegalArgumentException.class, () -> cipher.decrypt(data, range[0], range[1]));
    }
  }

  @ParameterizedTest
  @MethodSource("providers")
  void aWipedCipherNeverEncryptsWithZeros(SymmetricProvider provider) {
    BlockCipher cipher = provider.aes(bytes(16));
    cipher.wipe();
    cipher.wipe();
    assertThrows(IllegalStateException.class, () -> cipher.encrypt(new byte[16], 0, 16));
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
