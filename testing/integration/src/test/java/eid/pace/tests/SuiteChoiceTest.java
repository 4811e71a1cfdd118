package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SuiteChoiceTest {
  private static final PaceOptions BAC = PaceOptions.defaults().withBacAllowed(true);

  /** Each entry is "mapping cipher version id". */
  private static byte[] cardAccess(String... entries) {
    return tlv(
        0x31,
        Arrays.stream(entries)
            .map(entry -> Arrays.stream(entry.split(" ")).map(Integer::valueOf).toArray())
            .map(
                fields ->
                    tlv(
                        0x30,
                        hex(String.format("060A04007F0007020204%02X%02X0201%02X0201%02X", fields))))
            .toArray(byte[][]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "AES before 3DES, 1 2 2 0, 2 1 2 18",
    "ECDH before DH, 4 2 1 8, 1 4 2 2",
    "version 2 before 1, 6 2 2 8, 2 4 1 18",
    "generic before integrated, 2 2 2 8, 4 4 2 18",
    "integrated before CAM, 4 2 2 8, 6 4 2 18",
    "the longer key, 2 3 2 8, 2 2 2 18",
    "the larger curve, 2 2 2 16, 2 2 2 13",
    "the larger subgroup, 1 2 2 2, 1 2 2 1",
    "not a reserved id, 2 1 2 8, 2 4 2 19",
    "not a curve for DH, 2 1 2 8, 1 4 2 13",
    "not IM on P-224, 2 1 2 8, 4 4 2 10",
    "not an unknown version, 2 1 2 8, 2 4 3 13"
  })
  void prefers(String rule, String better, String worse) throws IOException {
    String expected = CardAccess.parse(cardAccess(better)).suites()[0].toString();
    for (byte[] both : List.of(cardAccess(better, worse), cardAccess(worse, better))) {
      assertEquals(
          expected, CardAccess.parse(both).preferredSuite(PaceOptions.defaults()).toString(), rule);
    }
  }

  @Test
  void namesTheReasonForEachSuiteThatItCannotRun() throws IOException {
    CardAccess offer = CardAccess.parse(cardAccess("2 1 2 13", "2 2 2 40"));
    PaceOptions aesOnly = PaceOptions.defaults().withSuiteFilter(suite -> suite.isAes());
    String message =
        assertThrows(NoUsableSuiteException.class, () -> offer.preferredSuite(aesOnly))
            .getMessage();
    assertTrue(
        message.contains("ECDH-GM-3DES on brainpoolP256r1 is excluded by the caller"), message);
    assertTrue(message.contains("unknown group 40 needs domain parameters"), message);
  }

  @Test
  void refusesLongKeysOnAShortLinkBeforeItStarts() {
    Wire wire = Wire.withShortApdus(card(Quirk.ONLY_DH_2048_3DES)::transmit);
    PaceException e =
        assertThrows(NoUsableSuiteException.class, () -> terminal().establish(wire, CAN));
    assertTrue(e.getMessage().contains("extended length"), e.getMessage());
    assertEquals(List.of(), wire.startingWith("0022"));
  }

  @Test
  void takesASuiteThatTheLinkCarries() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder()
            .suite(Mapping.GENERIC, Cipher.AES_256, 2)
            .suite(Mapping.GENERIC, Cipher.AES_128, 0)
            .build();
    assertEquals(2, terminal().establish(card::transmit, CAN).suite().parameterId());
    assertEquals(
        0, terminal().establish(Wire.withShortApdus(card::transmit), CAN).suite().parameterId());
  }

  @ParameterizedTest
  @EnumSource(names = {"ONLY_BAC", "CARD_ACCESS_WITHOUT_PACE"})
  void usesBacOnlyForAnMrzAndOnlyIfAllowed(Quirk quirk) throws IOException {
    SimulatedCard card = SimulatedCard.builder().bac().quirk(quirk).build();
    Password mrz = Password.mrz(card.mrz());
    Wire wire = new Wire(card::transmit);
    assertThrows(PaceNotOfferedException.class, () -> terminal().establish(wire, mrz));
    assertThrows(PaceNotOfferedException.class, () -> terminal().establish(wire, CAN, BAC));
    assertEquals(List.of(), wire.startingWith("0084"));

    SecureChannel channel = terminal().establish(wire, mrz, BAC);
    assertNull(channel.suite());
    assertArrayEquals(card.file(DG1), readDg1(channel));
  }

  @Test
  void neverFallsBackToBacOnACardThatMentionsPace() {
    for (byte[] offer : List.of(cardAccess("2 2 2 40"), cardAccess("9 9 2 13"), hex("31053003"))) {
      SimulatedCard card = SimulatedCard.builder().bac().file(0x011C, offer).build();
      Wire wire = new Wire(card::transmit);
      assertThrows(
          PaceException.class, () -> terminal().establish(wire, Password.mrz(card.mrz()), BAC));
      assertEquals(List.of(), wire.startingWith("0084"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BAC_ONLY", "PASSPORT_CAM"})
  void reportsAWrongMrzAfterOneAttempt(Profile profile) {
    Wire wire = new Wire(SimulatedCard.create(profile)::transmit);
    Password wrong = Password.mrz("A1", "830214", "330531");
    assertThrows(WrongPasswordException.class, () -> terminal().establish(wire, wrong, BAC));
    assertEquals(profile == Profile.BAC_ONLY ? 1 : 0, wire.startingWith("0082").size());
  }

  @Test
  void opensAPassportThatRefusesTheExactLeInBac() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.BAC_ONLY);
    CardTransport picky =
        command ->
            command[1] == (byte) 0x82 && command[command.length - 1] != 0
                ? hex("6700")
                : card.transmit(command);
    assertArrayEquals(
        card.file(DG1), terminal().establish(picky, Password.mrz(card.mrz()), BAC).readFile(DG1));
  }
}
