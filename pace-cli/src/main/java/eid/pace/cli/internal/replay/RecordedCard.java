package eid.pace.cli.internal.replay;

import eid.pace.CardTransport;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Plays the card's side of a file's APDUs, and fails on the first command that differs. */
final class RecordedCard implements CardTransport {
  private static final byte SET_AT = 0x22;
  private static final byte SELECT = (byte) 0xA4;
  private static final int PARAMETER_ID = 0x84;

  private final VectorFile file;
  private final CardTransport afterwards;
  private int played;

  /** {@code afterwards} answers what follows the recorded commands; it may be null. */
  RecordedCard(VectorFile file, CardTransport afterwards) {
    this.file = file;
    this.afterwards = afterwards;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    if (played == file.count("apdu") && afterwards != null) {
      return afterwards.transmit(command);
    }
    // BAC's recordings start inside the application.
    if (played == 0 && command[1] == SELECT) {
      return new byte[] {(byte) 0x90, 0x00};
    }
    String key = "apdu." + ++played + ".command";
    if (command[1] != SET_AT) {
      file.expect(key, command);
    } else if (!sameTemplate(file.bytes(key), command)) {
      throw file.mismatch(key, command);
    }
    return file.bytes("apdu." + played + ".response");
  }

  /** The number of commands, once all have been sent. */
  int finish() throws IOException {
    if (played != file.count("apdu")) {
      throw new IOException("the terminal had finished before apdu." + (played + 1));
    }
    return played;
  }

  /** MSE:Set AT has its objects in any order, and may leave out the parameter id that we send. */
  private static boolean sameTemplate(byte[] recorded, byte[] sent) {
    try {
      Map<Integer, String> expected = objects(recorded);
      Map<Integer, String> actual = objects(sent);
      if (!expected.containsKey(PARAMETER_ID)) {
        actual.remove(PARAMETER_ID);
      }
      return Arrays.equals(recorded, 0, 4, sent, 0, 4) && expected.equals(actual);
    } catch (BadDataException | IllegalArgumentException malformed) {
      return false;
    }
  }

  private static Map<Integer, String> objects(byte[] apdu) throws BadDataException {
    Map<Integer, String> objects = new TreeMap<>();
    Tlv template = Tlv.first(TlvWriter.encode(Tlv.SET, Command.parse(apdu).data));
    for (Tlv object = template.child(); object != null; object = object.next()) {
      objects.put(object.tag(), HexFormat.of().formatHex(object.value()));
    }
    return objects;
  }
}
