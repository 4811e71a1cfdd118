package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.sim.internal.applet.Options;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Given a vector's random values, the card answers the vector's commands byte for byte. */
class VectorTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root", ".."));
  private static final HexFormat HEX = Jmrtd.HEX;

  private final Properties vector = new Properties();
  private final Deque<byte[]> draws = new ArrayDeque<>();

  static List<String> projectVectors() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("test-vectors"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".properties"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("projectVectors")
  void answersTheProjectsVector(String name) throws IOException {
    load(ROOT.resolve("test-vectors").resolve(name));
    SimulatedCard card = replayHandshake(name);
    // The PUK opens no file on this card.
    if (!"04".equals(vector.getProperty("password_ref"))) {
      replay(card, "sm");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "icao-g1-ecdh-gm",
        "icao-g2-dh-gm",
        "icao-h1-ecdh-im",
        "icao-h2-dh-im",
        "icao-i-ecdh-cam",
        "icao-d-bac-3des",
        "bsi-eac-ecdh",
        "bsi-eac-dh"
      })
  void answersThePublishedExample(String name) throws IOException {
    Path file = ROOT.resolve("../shared/vectors/pace/" + name + ".properties");
    assumeTrue(
        Files.exists(file) || "true".equals(System.getenv("CI")),
        "The published examples are not in ../shared");
    load(file);
    SimulatedCard card = replayHandshake(name);
    if (name.contains("bac")) {
      replay(card, "sm");
    } else if (name.startsWith("bsi")) {
      // After the seventh, the longer example leaves commands out, and its counter jumps.
      assertOpensCommands(card, name.endsWith("ecdh") ? 7 : 1);
    }
  }

  /**
   * These examples go on with Terminal Authentication, which this card refuses. A refusal under
   * protection still shows that its counter, MAC, IV and padding are the example's.
   */
  private void assertOpensCommands(SimulatedCard card, int count) {
    for (int i = 1; i <= count; i++) {
      String answer = HEX.formatHex(card.transmit(bytes("sm." + i + ".command")));
      assertTrue(answer.matches("(87.+)?9902(.{4})8E08.{16}\\2"), i + ": " + answer);
    }
  }

  private void load(Path file) throws IOException {
    try (Reader reader = Files.newBufferedReader(file)) {
      vector.load(reader);
    }
  }

  private SimulatedCard replayHandshake(String name) {
    SimulatedCard.Builder builder = SimulatedCard.builder();
    if (vector.containsKey("rnd_chip")) {
      builder.bac().mrz(zoneFor(text("mrz_information")));
      draws.addAll(List.of(bytes("rnd_chip"), bytes("k_chip")));
    } else {
      describePace(builder, name);
    }
    if (vector.containsKey("sm.3.response_plain")) {
      String content =
          (vector.get("sm.2.response_plain") + "," + vector.get("sm.3.response_plain") + ",")
              .replace("9000,", "");
      builder.applicationFile(
          Integer.parseInt(vector.getProperty("sm.1.command_plain").substring(10, 14), 16),
          HEX.parseHex(content));
    }
    SimulatedCard card = builder.change(design -> design.random = this::draw).build();
    card.transmit(HEX.parseHex(Jmrtd.SELECT_APPLICATION));
    replay(card, "apdu");
    assertTrue(draws.isEmpty());
    return card;
  }

  private void describePace(SimulatedCard.Builder builder, String name) {
    byte[] oid = bytes("protocol_oid");
    Mapping mapping =
        oid[8] == 6
            ? Mapping.CHIP_AUTHENTICATION
            : oid[8] > 2 ? Mapping.INTEGRATED : Mapping.GENERIC;
    Domain domain = domain();
    builder.change(
        design -> design.offerOnly(new Offer(mapping, Cipher.values()[oid[9] - 1], domain)));
    builder.change(design -> design.set(Options.NONCE_LENGTH, bytes("nonce").length));
    if (name.contains("explicit")) {
      builder.explicitParameters();
    }
    if (name.contains("-v1")) {
      builder.version1();
    }
    if (vector.containsKey("car")) {
      builder.certificateAuthorities(text("car"), null);
    }
    if (bytes("password_ref")[0] == 1) {
      builder.mrz(zoneFor(text("password")));
    } else {
      builder.password(bytes("password_ref")[0], text("password"));
    }
    if (mapping == Mapping.CHIP_AUTHENTICATION) {
      draws.add(scalar("cam_chip_private", domain));
    }
    draws.add(bytes("nonce"));
    if (mapping != Mapping.INTEGRATED) {
      draws.add(scalar(mapping == Mapping.GENERIC ? "map_chip_private" : "cam_data", domain));
    }
    draws.add(scalar("chip_private", domain));
  }

  private Domain domain() {
    if (vector.containsKey("parameter_id")) {
      return Domain.standard(bytes("parameter_id")[0]);
    }
    return Stream.concat(
            Stream.of(Domain.brainpoolP256t1()), IntStream.of(0, 12, 13).mapToObj(Domain::standard))
        .filter(
            known -> vector.getProperty("ef_cardaccess").contains(HEX.formatHex(known.generator)))
        .findFirst()
        .orElseThrow();
  }

  private void replay(SimulatedCard card, String prefix) {
    assertTrue(vector.containsKey(prefix + ".1.command"));
    for (int i = 1; vector.containsKey(prefix + "." + i + ".command"); i++) {
      String key = prefix + "." + i;
      assertEquals(
          vector.get(key + ".response"),
          HEX.formatHex(card.transmit(bytes(key + ".command"))),
          key);
    }
  }

  private void draw(byte[] out) {
    byte[] value = draws.remove();
    assertEquals(value.length, out.length);
    System.arraycopy(value, 0, out, 0, out.length);
  }

  private byte[] scalar(String key, Domain domain) {
    return Der.unsigned(
        new BigInteger(1, bytes(key)).mod(domain.order), (domain.order.bitLength() + 7) / 8);
  }

  /** Returns a TD1 zone that holds only the fields that enter the key. */
  private static String zoneFor(String information) {
    int dates = information.length() - 14;
    String number = information.substring(0, dates);
    String printed = dates == 10 ? number : number.substring(0, 9) + "<" + number.substring(9);
    return String.format(
            "IDUTO%-25s%s<%-52s",
            printed, information.substring(dates, dates + 7), information.substring(dates + 7))
        .replace(' ', '<');
  }

  private byte[] bytes(String key) {
    return HEX.parseHex(vector.getProperty(key));
  }

  private String text(String key) {
    return new String(bytes(key), StandardCharsets.US_ASCII);
  }
}
