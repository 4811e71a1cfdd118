package eid.pace.curve25519;

import eid.pace.curve25519.LoginException.Reason;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The client's side of one run, without framing. It keeps track of the secrets to wipe. */
abstract class Protocol {
  static final int TAG_LENGTH = 16;
  static final int SESSION_ID_LENGTH = 16;
  static final int MAX_SHARED_PASSWORD_LENGTH = 64;
  private static final int MAX_CHANNEL_ID_LENGTH = 64;

  private final SecureRandom random;
  private final Secrets secrets = new Secrets();
  private byte[] key = new byte[0];

  Protocol(SecureRandom random) {
    this.random = random;
  }

  /** The high nibble of the protocol's message types. */
  abstract int family();

  abstract byte[] firstBody();

  /** Returns the reply to the device's message 2, 4, ..., or null after its last one. */
  abstract byte @Nullable [] nextBody(int number, Answer answer) throws LoginException;

  byte[] deviceData() {
    return new byte[0];
  }

  final byte[] key() {
    return key;
  }

  final void setKey(byte[] key) {
    this.key = key;
  }

  final byte[] secret(byte[] value) {
    return secrets.keep(value);
  }

  final byte[] draw(int length) {
    return secrets.draw(random, length);
  }

  void wipeAllButKey() {
    secrets.close();
  }

  /** X25519 on a point from the device. */
  final byte[] agree(byte[] scalar, byte[] point) throws LoginException {
    return nonZero(Curve.multiply(scalar, point));
  }

  final byte[] nonZero(byte[] product) throws LoginException {
    if (Curve.isZero(product)) {
      throw new LoginException(Reason.BAD_KEY, "the device sent a point of low order");
    }
    return secret(product);
  }

  static void rejectReflection(byte[] ours, byte[] theirs) throws LoginException {
    if (Bytes.equal(ours, theirs)) {
      throw new LoginException(Reason.BAD_KEY, "the device sent our own point back");
    }
  }

  static void verifyTag(byte[] expected, byte[] received) throws LoginException {
    if (!Bytes.equal(expected, received)) {
      throw new LoginException(
          Reason.WRONG_PASSWORD, "wrong password: the device's proof does not match it");
    }
  }

  static byte[] checkedChannelId(byte[] channelId) {
    return Bytes.checkLength("channel identifier", channelId, 0, MAX_CHANNEL_ID_LENGTH).clone();
  }
}
