package eid.pace.peers;

import java.math.BigInteger;
import java.util.Random;

/** What one side of a handshake chooses: the fixed value where there is one, else a random one. */
final class Secrets {
  Random random;

  /** The card's s, or the terminal's t in Integrated Mapping. */
  byte[] nonce;

  BigInteger mappingKey;
  BigInteger ephemeralKey;

  Secrets(Random random) {
    this.random = random;
  }

  byte[] nonce(int length) {
    return nonce != null ? nonce.clone() : randomBytes(random, length);
  }

  BigInteger mappingKey(Group group) {
    return mappingKey != null ? mappingKey : group.randomScalar(random);
  }

  BigInteger ephemeralKey(Group group) {
    return ephemeralKey != null ? ephemeralKey : group.randomScalar(random);
  }

  static byte[] randomBytes(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
