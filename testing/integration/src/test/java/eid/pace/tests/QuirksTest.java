package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.DG2;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardNotAuthenticException;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.Step;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every quirk of the simulator, with no option set. A new quirk must open, or be listed here. */
class QuirksTest {
  private static final Map<Quirk, Class<? extends PaceException>> CANNOT_BE_READ =
      Map.ofEntries(
          Map.entry(Quirk.CARD_ACCESS_MISSING, PaceNotOfferedException.class),
          Map.entry(Quirk.CARD_ACCESS_WITHOUT_PACE, PaceNotOfferedException.class),
          Map.entry(Quirk.ONLY_BAC, PaceNotOfferedException.class),
          Map.entry(Quirk.CAM_WRONG_KEY, CardNotAuthenticException.class),
          Map.entry(Quirk.GARBLED_NONCE_RESPONSE, MalformedResponseException.class),
          Map.entry(Quirk.BARE_9000_UNDER_SM, SessionLostException.class),
          Map.entry(Quirk.SESSION_LOST_6988, SessionLostException.class),
          Map.entry(Quirk.BARE_READ_LIMIT_160, SessionLostException.class),
          Map.entry(Quirk.BARE_READ_PAST_END, SessionLostException.class),
          Map.entry(Quirk.NO_ACCESS_CONTROL, PaceNotOfferedException.class),
          Map.entry(Quirk.SAM_SLOT, PaceNotOfferedException.class),
          Map.entry(Quirk.RESET_AFTER_SET_AT, CardRefusedException.class),
          Map.entry(Quirk.DATA_IN_SET_AT_ANSWER, MalformedResponseException.class),
          Map.entry(Quirk.TOKEN_6CXX, CardRefusedException.class));

  @ParameterizedTest
  @EnumSource(Quirk.class)
  void readsTheCardOrSaysWhyNot(Quirk quirk) throws IOException {
    SimulatedCard card = SimulatedCard.builder().seed(1).quirk(quirk).file(DG2, file(1500)).build();
    Password mrz = Password.mrz(card.mrz());
    if (CANNOT_BE_READ.containsKey(quirk)) {
      assertThrows(
          CANNOT_BE_READ.get(quirk), () -> readDg1(terminal().establish(card::transmit, mrz)));
      return;
    }
    SecureChannel channel = terminal().establish(card::transmit, mrz);
    assertArrayEquals(card.file(DG1), readDg1(channel));
    assertArrayEquals(file(1500), channel.readFile(DG2));
    // A raw read finds the end by a refusal, and this card ends the session with it.
    if (quirk != Quirk.BARE_ERROR_UNDER_SM) {
      assertArrayEquals(file(1500), channel.readRawFile(DG2));
    }
  }

  @ParameterizedTest
  @CsvSource({"WRONG_TOKEN_6300, 6300", "WRONG_TOKEN_63CX, 63C2", "WRONG_TOKEN_6A80, 6A80"})
  void reportsAWrongPasswordWithTheStepAndTheRawStatus(Quirk quirk, String status) {
    SimulatedCard card = card(quirk);
    PaceException e =
        assertThrows(
            WrongPasswordException.class,
            () -> terminal().establish(card::transmit, pin("999999")));
    assertSame(Step.MUTUAL_AUTHENTICATION, e.step());
    assertEquals(Integer.parseInt(status, 16), e.statusWord());
    assertTrue(
        e.getMessage().matches("GENERAL AUTHENTICATE 4.*wrong PIN.*" + status + "\\)"),
        e.getMessage());
    assertFalse(e.getMessage().contains("999999"));
    assertEquals(2, card.pinTriesLeft());
  }

  @Test
  void neverPassesABareStatusOn() throws IOException {
    SecureChannel channel = terminal().establish(card(Quirk.BARE_ERROR_UNDER_SM)::transmit, CAN);
    PaceException e =
        assertThrows(SessionLostException.class, () -> channel.transmit(hex("00A4020C020777")));
    assertEquals(0x6A82, e.statusWord());
    assertFalse(channel.isOpen());
  }

  @ParameterizedTest
  @EnumSource(names = {"ABANDONED_CHAIN_6883", "NO_BAC"})
  void repeatsTheFirstCommandAfterAnAbandonedChainOrSession(Quirk quirk) throws IOException {
    SimulatedCard card = card(quirk);
    PaceOptions straightToSetAt =
        PaceOptions.defaults().withCardAccess(CardAccess.parse(card.file(0x011C)));
    terminal().establish(card::transmit, CAN, straightToSetAt);
    assertArrayEquals(
        card.file(DG1), readDg1(terminal().establish(card::transmit, CAN, straightToSetAt)));
  }

  @Test
  void needsSevenCommandsForAPlainCard() throws IOException {
    Wire wire = new Wire(card()::transmit);
    terminal().establish(wire, CAN);
    assertEquals(
        List.of(
            "00A4020C02011C",
            "00B0000000",
            "0022C1A412800A04007F0007020204020283010284010D",
            "10860000027C0000"),
        wire.commands.subList(0, 4));
    assertEquals(7, wire.commands.size());
  }

  @ParameterizedTest
  @EnumSource(
      names = {"ALL_RESPONSES_61XX", "RESPONSES_IN_PARTS_61XX", "END_OF_FILE_6282", "SHORT_READS"})
  void readsACardWithTwoQuirks(Quirk first) throws IOException {
    for (Quirk second : Quirk.values()) {
      if (second
          .name()
          .matches("READ_LIMIT.*|(?!TOKEN).*_6CXX|.*_61XX|SELECT_MF_ONLY.*|.*BY_SHORT_ID")) {
        SimulatedCard card =
            SimulatedCard.builder().quirk(first).quirk(second).file(DG2, file(700)).build();
        SecureChannel channel = terminal().establish(card::transmit, CAN);
        channel.selectApplication(EMRTD);
        assertArrayEquals(file(700), channel.readFile(DG2), second.name());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"420555544356419000", "000000009000", "9000", "AB01009000"})
  void climbsPastAnotherFileWithTheSameId(String answer) throws IOException {
    SimulatedCard card = card();
    AtomicBoolean inMasterFile = new AtomicBoolean();
    CardTransport startingElsewhere =
        command -> {
          inMasterFile.compareAndSet(false, hex(command).startsWith("00A4000C"));
          return inMasterFile.get()
              ? card.transmit(command)
              : hex(command[1] == (byte) 0xB0 ? answer : "9000");
        };
    assertArrayEquals(card.file(DG1), readDg1(terminal().establish(startingElsewhere, CAN)));
  }

  @Test
  void runsASuiteThatStandsInFrontOfDamage() throws IOException {
    byte[] entry = hex(hex(card().file(0x011C)).substring(4));
    SimulatedCard card =
        SimulatedCard.builder().file(0x011C, tlv(0x31, entry, hex("3020FF"))).build();
    assertTrue(terminal().establish(card::transmit, CAN).isOpen());
  }

  @Test
  void tellsABlankCardAccessFromADamagedOne() {
    SimulatedCard blank = SimulatedCard.builder().file(0x011C, new byte[64]).build();
    assertThrows(PaceNotOfferedException.class, () -> terminal().establish(blank::transmit, CAN));
    SimulatedCard damaged = SimulatedCard.builder().file(0x011C, hex("AB0100")).build();
    assertThrows(
        MalformedResponseException.class, () -> terminal().establish(damaged::transmit, CAN));
  }

  @Test
  void takesABareSuccessAsTheAnswerToIntegratedMapping() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.IM_ONLY);
    CardTransport terse = command -> hex(hex(card.transmit(command)).replaceFirst("^7C028200", ""));
    assertArrayEquals(card.file(DG1), readDg1(terminal().establish(terse, CAN)));
  }
}
