package eid.pace.cli;

import eid.pace.cli.internal.input.User;
import eid.pace.sim.CardServer;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Cards whose state a test can look at after the command, and files to put on them. */
final class Cards {
  static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Cards() {}

  /** Runs the command against this card, over loopback. */
  static Run run(SimulatedCard card, User user, Object... arguments) throws IOException {
    try (CardServer server = CardServer.listen(card, 0)) {
      Stream<String> link = Stream.of("--tcp", "127.0.0.1:" + server.port());
      return Run.by(user, Stream.concat(Stream.of(arguments), link).toArray());
    }
  }

  static Run read(SimulatedCard card, Object... arguments) throws IOException {
    Stream<String> command = Stream.of("read", "--can", card.can());
    return run(
        card, ScriptedUser.piping(""), Stream.concat(command, Stream.of(arguments)).toArray());
  }

  /** A data object in hex, always with a length of two bytes. */
  static String object(String tag, String value) {
    return tag + "82" + HEX.toHexDigits((short) (value.length() / 2)) + value;
  }

  static byte[] dg1(String zone) {
    String value = HEX.formatHex(zone.getBytes(StandardCharsets.ISO_8859_1));
    return HEX.parseHex(object("61", object("5F1F", value)));
  }

  static byte[] dg2(String record) {
    return HEX.parseHex(object("75", object("7F61", "020101" + object("7F60", "A100" + record))));
  }

  /** An ISO/IEC 19794-5 record that declares a JPEG, with a second face after the first. */
  static String faceRecord(int featurePoints, String image) {
    String face =
        HEX.toHexDigits((short) featurePoints) + "00".repeat(26 + 8 * featurePoints) + image;
    String faces = (HEX.toHexDigits(4 + face.length() / 2) + face).repeat(2);
    return object(
        "5F2E", "4641430030313000" + HEX.toHexDigits(14 + faces.length() / 2) + "0002" + faces);
  }
}
