package eid.pace.peers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The peers against the worked examples of ICAO and the BSI. */
class PublishedVectorsTest {
  static List<String> examples() {
    return List.of(
        "bsi-eac-dh",
        "bsi-eac-ecdh",
        "icao-g1-ecdh-gm",
        "icao-g2-dh-gm",
        "icao-h1-ecdh-im",
        "icao-h2-dh-im",
        "icao-i-ecdh-cam");
  }

  @ParameterizedTest
  @MethodSource("examples")
  void cardGivesEveryResponse(String name) throws IOException {
    VectorFile example = VectorFile.published("pace/" + name);
    ReferenceCard.Builder settings =
        ReferenceCard.offering(suite(example))
            .password(password(example))
            .nonce(example.bytes("nonce"))
            .ephemeralKey(example.number("chip_private"));
    if (example.has("map_chip_private")) {
      settings.mappingKey(example.number("map_chip_private"));
    }
    if (example.has("cam_chip_private")) {
      settings.staticKey(example.number("cam_chip_private"));
    }
    if (example.has("car")) {
      settings.car(example.text("car"));
    }
    ReferenceCard card = settings.build();
    for (int i = 1; i <= 5; i++) {
      byte[] response = card.transmit(example.bytes("apdu." + i + ".command"));
      assertArrayEquals(example.bytes("apdu." + i + ".response"), response, "APDU " + i);
    }
  }

  /** The generator's file for the example's secrets is the example, key by key. */
  @ParameterizedTest
  @MethodSource("examples")
  void generatorGivesEveryValue(String name) throws IOException {
    VectorFile example = VectorFile.published("pace/" + name);
    PaceVector vector = new PaceVector(suite(example), password(example), new Random(1));
    BigInteger order = vector.group.order();
    vector.chip.nonce = example.bytes("nonce");
    vector.chip.ephemeralKey = example.number("chip_private").mod(order);
    vector.terminal.ephemeralKey = example.number("terminal_private").mod(order);
    if (example.has("map_nonce_t")) {
      vector.terminal.nonce = example.bytes("map_nonce_t");
    } else {
      vector.chip.mappingKey = example.number("map_chip_private").mod(order);
      vector.terminal.mappingKey = example.number("map_terminal_private").mod(order);
    }
    if (example.has("cam_chip_private")) {
      vector.staticKey = example.number("cam_chip_private");
    }
    if (example.has("chat")) {
      vector.chat = example.bytes("chat");
      vector.car = example.text("car");
    }
    // The examples hold keys above the order, omit tag 84, and go on to other protocols.
    assertSameValues(
        example,
        VectorFile.parse(vector.text()),
        ".*_private|apdu.1.command|(sm\\.|ta_|ca_).*" + (name.startsWith("bsi") ? "|ef_.*" : ""));
  }

  @Test
  void generatorGivesEveryValueOfBac() throws IOException {
    VectorFile example = VectorFile.published("pace/icao-d-bac-3des");
    BacVector vector =
        new BacVector(new Credential(1, example.text("mrz_information")), new Random(1));
    vector.chipChallenge = example.bytes("rnd_chip");
    vector.terminalChallenge = example.bytes("rnd_terminal");
    vector.chipKey = example.bytes("k_chip");
    vector.terminalKey = example.bytes("k_terminal");
    assertSameValues(example, VectorFile.parse(vector.text("")), "sm\\..\\.(command|response).*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"icao-d-bac-3des", "bsi-eac-ecdh"})
  void secureMessagingMatchesAtBothEnds(String name) throws IOException {
    VectorFile example = VectorFile.published("pace/" + name);
    for (int i = 1; i == 1 || example.has("sm." + i + ".ssc"); i++) {
      String sm = "sm." + i + ".";
      SecureMessaging terminal = session(example, sm);
      SecureMessaging card = session(example, sm);
      byte[] command = example.bytes(sm + "command");
      byte[] plainCommand = example.bytes(sm + "command_plain");
      byte[] response = example.bytes(sm + "response");
      byte[] plainResponse = example.bytes(sm + "response_plain");
      assertArrayEquals(command, terminal.protectCommand(Apdu.parse(plainCommand)).encode(), sm);
      assertArrayEquals(plainCommand, card.openCommand(Apdu.parse(command)).encode(), sm);
      assertArrayEquals(response, card.protectResponse(plainResponse), sm);
      assertArrayEquals(plainResponse, terminal.openResponse(response), sm);
    }
  }

  @Test
  void aCommandWithoutObjectsIsPaddedOnce() throws IOException {
    VectorFile example = VectorFile.published("eac/header-only-mac");
    Apdu plain = Apdu.parse(example.bytes("once.command_plain"));
    byte[] command = example.bytes("once.command");
    assertArrayEquals(command, headerOnly(example, "once.").protectCommand(plain).encode());
    SecureMessaging card = headerOnly(example, "once.");
    assertArrayEquals(plain.encode(), card.openCommand(Apdu.parse(command)).encode());
    assertArrayEquals(example.bytes("once.response"), card.protectResponse(Apdu.twoBytes(0x9000)));
    Apdu paddedTwice = Apdu.parse(example.bytes("twice.command"));
    assertThrows(
        IllegalArgumentException.class,
        () -> headerOnly(example, "twice.").openCommand(paddedTwice));
  }

  @Test
  void everyIdNamesThePublishedGroup() throws IOException {
    VectorFile table = VectorFile.published("domain-parameters");
    for (Domain domain : Domain.standardized()) {
      assertEquals(table.number(domain.id() + ".p"), Group.of(domain).prime());
      assertEquals(table.number(domain.id() + (domain.isCurve() ? ".n" : ".q")), domain.order());
    }
  }

  private static void assertSameValues(VectorFile example, VectorFile generated, String except) {
    for (String key : example.values().stringPropertyNames()) {
      if (!key.matches(except)) {
        assertEquals(example.values().get(key), generated.values().get(key), key);
      }
    }
  }

  private static SecureMessaging session(VectorFile example, String sm) {
    boolean bac = example.has("session_seed");
    String prefix = bac ? "session_" : "";
    return new SecureMessaging(
        bac ? Symmetric.DES3 : Symmetric.AES128,
        example.bytes(prefix + "k_enc"),
        example.bytes(prefix + "k_mac"),
        example.number(sm + "ssc").subtract(BigInteger.ONE));
  }

  private static SecureMessaging headerOnly(VectorFile example, String run) {
    return new SecureMessaging(
        Symmetric.AES128,
        example.bytes(run + "k_enc"),
        example.bytes(run + "k_mac"),
        BigInteger.ZERO);
  }

  private static Suite suite(VectorFile example) {
    return Suite.withOid(example.bytes("protocol_oid"), example.bytes("parameter_id")[0]);
  }

  private static Credential password(VectorFile example) {
    return new Credential(example.bytes("password_ref")[0], example.text("password"));
  }
}
