package eid.pace.peers;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** The text of one vector file, written from top to bottom. */
final class VectorText {
  static final int FILE_ID = 0x0101;

  private static final int FORMAT_VERSION = 1;
  private static final int HEADER_LENGTH = 4;

  private final StringBuilder text = new StringBuilder();
  private int apdus;

  VectorText(List<String> description) {
    description.forEach(line -> text.append("# ").append(line).append('\n'));
    text.append("format_version = ").append(FORMAT_VERSION).append('\n');
  }

  /** One TLV object, of a length that varies so that the vectors meet every amount of padding. */
  static byte[] randomFile(Random random) {
    return Tlv.encode(0x61, Secrets.randomBytes(random, 3 + random.nextInt(32)));
  }

  void put(String key, byte[] value) {
    text.append(key).append(" = ");
    text.append(HexFormat.of().withUpperCase().formatHex(value)).append('\n');
  }

  void putApdu(byte[] command, byte[] response) {
    apdus++;
    put("apdu." + apdus + ".command", command);
    put("apdu." + apdus + ".response", response);
  }

  /** Selects the file, and reads first its header and then the rest. */
  void putFileRead(SecureMessaging terminal, Link card, int fileLength) throws IOException {
    int rest = fileLength - HEADER_LENGTH;
    List<Apdu> commands =
        List.of(
            new Apdu(0, CardFiles.SELECT, 0x020C, Apdu.twoBytes(FILE_ID), 0),
            new Apdu(0, CardFiles.READ_BINARY, 0, Apdu.NO_DATA, HEADER_LENGTH),
            new Apdu(0, CardFiles.READ_BINARY, HEADER_LENGTH, Apdu.NO_DATA, rest));
    for (int i = 0; i < commands.size(); i++) {
      String prefix = "sm." + (i + 1) + ".";
      byte[] command = terminal.protectCommand(commands.get(i)).encode();
      put(prefix + "ssc", terminal.counter());
      put(prefix + "command_plain", commands.get(i).encode());
      put(prefix + "command", command);
      byte[] response = card.transmit(command);
      put(prefix + "response_plain", terminal.openResponse(response));
      put(prefix + "response", response);
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
