package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.DG2;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.Step;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A read gives the file that was asked for, in the place that the caller selected. */
class SelectionTest {
  private static final int SECURITY = 0x011D;
  private static final byte[] SOD = hex("7703010203");

  private SimulatedCard card;
  private Wire wire;

  private SecureChannel open(Quirk... quirks) throws IOException {
    SimulatedCard.Builder builder =
        SimulatedCard.builder(Profile.PASSPORT_CAM).applicationFile(SECURITY, SOD);
    Arrays.stream(quirks).forEach(builder::quirk);
    card = builder.file(DG2, file(700)).file(0x2F01, hex("470300 0040".replace(" ", ""))).build();
    wire = new Wire(card::transmit);
    return terminal().establish(wire, CAN);
  }

  private SecureChannel inApplication(Quirk... quirks) throws IOException {
    SecureChannel channel = open(quirks);
    channel.selectApplication(SecureChannel.emrtdApplicationId());
    wire.commands.clear();
    return channel;
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_ANY,
      names = {"NO_BAC", "SELECT_MF_ONLY.*", "FILES_ONLY_BY_SHORT_ID"})
  void readingCardAccessKeepsTheApplicationAndTheFile(Quirk quirk) throws IOException {
    SecureChannel channel = inApplication(quirk);
    channel.readFile(DG2);
    assertArrayEquals(card.file(0x011C), CardAccess.read(channel).encoded());
    assertEquals("758202BC9000", hex(channel.transmit(hex("00B0000004"))));
    assertArrayEquals(SOD, channel.readFile(SECURITY));
  }

  @ParameterizedTest
  @ValueSource(strings = {"00A4020C020102", "00B0820001"})
  void followsWhatTheCallerSelectsByHand(String selectDg2) throws IOException {
    SecureChannel channel = open();
    channel.transmit(concat(hex("00A4040C07"), EMRTD));
    channel.readPiece(DG1, 0, 4);
    channel.transmit(hex(selectDg2));
    channel.transmit(hex("00A4040C07A0000000000000"));
    CardAccess.read(channel);
    assertEquals("758202BC9000", hex(channel.transmit(hex("00B0000004"))));
    assertArrayEquals(Arrays.copyOfRange(card.file(DG1), 4, 8), channel.readPiece(DG1, 4, 4));
    assertArrayEquals(SOD, channel.readFile(SECURITY));
  }

  @Test
  void aSuccessorKeepsTheApplicationAndTheReadSize() throws IOException {
    SecureChannel outer = inApplication();
    outer.setReadSize(100);
    PaceOptions mapping =
        PaceOptions.defaults().withSuiteFilter(suite -> suite.isChipAuthenticationMapping());
    SecureChannel inner = terminal().establish(outer, CAN, mapping);
    assertArrayEquals(card.file(SECURITY), inner.chipAuthentication().unverifiedCardSecurity());
    assertArrayEquals(SOD, inner.readFile(SECURITY));
    wire.commands.clear();
    assertArrayEquals(file(700), inner.readFile(DG2));
    assertEquals(8, wire.startingWith("0CB0").size());
  }

  @Test
  void staysInTheApplicationOfACardWithBacAlone() throws IOException {
    card = SimulatedCard.builder().quirk(Quirk.ONLY_BAC).build();
    wire = new Wire(card::transmit);
    SecureChannel channel =
        terminal()
            .establish(wire, Password.mrz(card.mrz()), PaceOptions.defaults().withBacAllowed(true));
    assertEquals(5, wire.commands.indexOf("00A4040C07A0000002471001"));
    assertThrows(PaceNotOfferedException.class, () -> CardAccess.read(channel));
    assertThrows(PaceNotOfferedException.class, () -> new PinManager(terminal()).status(channel));
    assertArrayEquals(card.file(DG1), channel.readFile(DG1));
  }

  @Test
  void closesRatherThanStayOutsideTheApplication() throws IOException {
    LyingCard lying = new LyingCard().answeringWithObjects(command -> hex("99029000"));
    lying.channel.selectApplication(EMRTD);
    lying.answeringWithObjects(command -> hex("99026A82"));
    assertThrows(SessionLostException.class, () -> CardAccess.read(lying.channel));
    assertFalse(lying.channel.isOpen());
  }

  @Test
  void neverLeavesAPlaceThatItCouldNotFindAgain() throws IOException {
    LyingCard lying = new LyingCard().answeringWithObjects(command -> hex("99026A82"));
    assertSame(lying.channel.cardAccess(), CardAccess.read(lying.channel));
    assertEquals(2, lying.commands);
  }

  @ParameterizedTest
  @CsvSource({"7, 8", "8, 0"})
  void findsItsWayBackThroughUpToEightDirectories(int below, int replayed) throws IOException {
    List<String> selects = new ArrayList<>();
    LyingCard lying =
        new LyingCard()
            .answeringWithObjects(
                command -> {
                  selects.add(hex(command).substring(2, 6));
                  return hex(command[2] == 1 || command[2] == 4 ? "99029000" : "99026A82");
                });
    lying.channel.selectApplication(EMRTD);
    for (int i = 0; i < below; i++) {
      lying.channel.transmit(hex("00A4010C02DF01"));
    }
    selects.clear();
    CardAccess.read(lying.channel);
    assertEquals(replayed, selects.stream().filter(select -> select.matches("A40[14]")).count());
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_ANY,
      names = {"SELECT_MF_ONLY.*", ".*BY_SHORT_ID", "FILES_WITHOUT_SHORT_ID"})
  void reachesEveryFileByEitherId(Quirk quirk) throws IOException {
    SecureChannel channel = inApplication(quirk);
    assertArrayEquals(SOD, channel.readFileByShortId(0x1D, null));
    assertArrayEquals(file(700), channel.readRawFile(DG2));
    assertArrayEquals(Arrays.copyOfRange(SOD, 1, 3), channel.readPiece(SECURITY, 1, 2));
    assertArrayEquals(Arrays.copyOfRange(file(700), 256, 260), channel.readPiece(DG2, 256, 4));
    channel.selectMasterFile();
    assertArrayEquals(card.file(SECURITY), channel.readFile(SECURITY));
    assertArrayEquals(card.file(SECURITY), channel.readFileByShortId(0x1D, null));
  }

  @Test
  void neverTakesAShortIdThatMeansAnotherFileHere() throws IOException {
    SecureChannel channel = open();
    assertThrows(CardRefusedException.class, () -> channel.readPiece(DG1, 0, 9));
    channel.selectMasterFile();
    assertThrows(CardRefusedException.class, () -> channel.readFile(DG1));
    assertEquals(List.of(), wire.startingWith("0CB081"));
    channel.readPiece(0x2F01, 0, 9);
    assertEquals(1, wire.startingWith("0CB081").size());
    channel.selectApplication(EMRTD);
    PaceException e = assertThrows(CardRefusedException.class, () -> channel.readFile(0x2F01));
    assertSame(Step.SELECT, e.step());
    assertEquals(1, wire.startingWith("0CB081").size());
  }

  @Test
  void readsOnFromAnOffsetWithoutSelectingAgain() throws IOException {
    SecureChannel channel = inApplication();
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (byte[] piece; (piece = channel.readPiece(DG2, content.size(), 300)).length > 0; ) {
      content.writeBytes(piece);
    }
    assertArrayEquals(file(700), content.toByteArray());
    assertEquals(List.of(), wire.startingWith("0CA4"));
    assertEquals(1, wire.startingWith("0CB082").size());
    assertArrayEquals(card.file(DG1), channel.readFileByShortId(1, null));
    assertArrayEquals(Arrays.copyOfRange(file(700), 255, 256), channel.readPiece(DG2, 255, 1));
    assertEquals(List.of(), wire.startingWith("0CA4"));
  }

  @Test
  void tellsALockedFileFromAMissingOne() throws IOException {
    SecureChannel channel = inApplication();
    assertEquals(
        0x6982,
        assertThrows(CardRefusedException.class, () -> channel.readPiece(0x0103, 0, 9))
            .statusWord());
    assertEquals(1, wire.commands.size());
    assertEquals(
        0x6A82,
        assertThrows(CardRefusedException.class, () -> channel.readFileByShortId(9, null))
            .statusWord());
  }

  @Test
  void refusesArgumentsOutOfRange() throws IOException {
    SecureChannel channel = inApplication();
    assertThrows(IllegalArgumentException.class, () -> channel.readFileByShortId(0, null));
    assertThrows(IllegalArgumentException.class, () -> channel.readFileByShortId(31, null));
    assertThrows(IllegalArgumentException.class, () -> channel.readPiece(DG1, -1, 1));
    assertThrows(IllegalArgumentException.class, () -> channel.readPiece(DG1, 0, 0));
    assertThrows(IllegalArgumentException.class, () -> channel.readPiece(0x10000, 0, 1));
    assertThrows(IllegalArgumentException.class, () -> channel.selectApplication(null));
    assertThrows(IllegalArgumentException.class, () -> channel.setReadSize(0));
    assertEquals(List.of(), wire.commands);
  }

  @Test
  void saysSoIfTheCardTakesNeitherFormOfSelectMf() throws IOException {
    LyingCard lying = new LyingCard().answeringWithObjects(command -> hex("99026A86"));
    assertEquals(
        0x6A86,
        assertThrows(CardRefusedException.class, lying.channel::selectMasterFile).statusWord());
  }
}
