package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.prng.EntropySource;
import org.bouncycastle.crypto.prng.drbg.HMacSP800DRBG;
import org.junit.jupiter.api.Test;

class HmacDrbgTest {
  private final Random random = new Random(90);

  @Test
  void agreesWithBouncyCastleAcrossSavedStates() {
    for (int run = 0; run < 200; run++) {
      byte[] entropy = bytes(16 + random.nextInt(50));
      byte[] nonce = bytes(random.nextInt(70));
      HMacSP800DRBG peer = peer(entropy, nonce);
      HmacDrbg ours = HmacDrbg.instantiate(entropy, nonce);
      for (int request = 0; request < 5; request++) {
        byte[] additional = bytes(random.nextBoolean() ? 0 : 1 + random.nextInt(80));
        byte[] expected = new byte[random.nextInt(140)];
        byte[] actual = new byte[expected.length];
        peer.generate(expected, additional.length == 0 ? null : additional, false);
        ours.generate(actual, additional);
        assertArrayEquals(expected, actual);
        ours = new HmacDrbg(ours.state(), 0);
      }
    }
  }

  @Test
  void aLongOutputIsSeveralRequests() {
    byte[] entropy = bytes(40);
    byte[] additional = bytes(32);
    HMacSP800DRBG peer = peer(entropy, new byte[0]);
    byte[] actual = new byte[HmacDrbg.MAX_REQUEST + 5];
    HmacDrbg.instantiate(entropy, new byte[0]).generate(actual, additional);

    for (int offset = 0; offset < actual.length; offset += HmacDrbg.MAX_REQUEST) {
      byte[] expected = new byte[Math.min(HmacDrbg.MAX_REQUEST, actual.length - offset)];
      peer.generate(expected, additional, false);
      assertArrayEquals(expected, Arrays.copyOfRange(actual, offset, offset + expected.length));
    }
  }

  private byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  private static HMacSP800DRBG peer(byte[] entropy, byte[] nonce) {
    EntropySource source =
        new EntropySource() {
          @Override
          public boolean isPredictionResistant() {
            return false;
          }

          @Override
          public byte[] getEntropy() {
            return entropy.clone();
          }

          @Override
          public int entropySize() {
            return 8 * entropy.length;
          }
        };
    return new HMacSP800DRBG(new HMac(new SHA256Digest()), 128, source, null, nonce);
  }
}
