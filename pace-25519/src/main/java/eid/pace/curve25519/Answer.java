package eid.pace.curve25519;

import eid.pace.curve25519.LoginException.Reason;
import java.util.Arrays;

/** A message from the device, of the expected type, read strictly from left to right. */
final class Answer {
  private static final int REFUSAL = 0x0F;
  private static final int AUTHENTICATION_FAILED = 1;

  private final byte[] bytes;
  private int position;

  Answer(byte[] bytes, int expectedType) throws LoginException {
    this.bytes = bytes;
    int type = unsignedByte();
    if (type == REFUSAL) {
      throw last(1)[0] == AUTHENTICATION_FAILED
          ? new LoginException(Reason.WRONG_PASSWORD, "wrong password: the device rejects it")
          : new LoginException(Reason.REFUSED, "the device refuses the last message");
    }
    if (type != expectedType) {
      throw malformed(String.format("has type %02X where %02X is due", type, expectedType));
    }
  }

  int unsignedByte() throws LoginException {
    return take(1)[0] & 0xFF;
  }

  byte[] take(int length) throws LoginException {
    if (length > bytes.length - position) {
      throw malformed("is truncated");
    }
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  /** Takes the field that must end the message. */
  byte[] last(int length) throws LoginException {
    byte[] field = take(length);
    if (position != bytes.length) {
      throw malformed("is too long");
    }
    return field;
  }

  static LoginException malformed(String fault) {
    return new LoginException(Reason.MALFORMED, "the device's answer " + fault);
  }
}
