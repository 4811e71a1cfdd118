package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.SecureChannel;
import eid.pace.internal.friend.Core;

/** Plays a vector's plain commands, and fails on the first that differs by a byte. */
final class PlainRecording implements CardTransport {
  private final Vector vector;
  private final String prefix;
  private int played;

  /** The prefix is that of the vector's numbered commands: apdu or sm. */
  PlainRecording(Vector vector, String prefix) {
    this.vector = vector;
    this.prefix = prefix;
  }

  int played() {
    return played;
  }

  /** A channel as a PIN-pad reader gives it, since the recordings have no PACE or BAC. */
  SecureChannel channel(CardAccess cardAccess) {
    byte[] car = vector.has("car") ? vector.bytes("car") : null;
    byte[] id = vector.has("ta_id_chip") ? vector.bytes("ta_id_chip") : null;
    return Core.get().unprotected(this, cardAccess, id, car, null);
  }

  @Override
  public byte[] transmit(byte[] command) {
    String key = prefix + "." + ++played + ".";
    String form = (command[0] & 0x0C) != 0 || !vector.has(key + "command_plain") ? "" : "_plain";
    assertEquals(vector.hex(key + "command" + form), HEX.formatHex(command), key);
    return vector.bytes(key + "response" + form);
  }
}
