package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.PinStatus;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cards and readers that do not follow the German eID card's rules. */
class OtherCardsTest {
  private static final Password RIGHT = pin("654321");
  private static final byte[] CHAT = hex("7F4C12060904007F00070301020253050000000110");

  private final PinManager manager = new PinManager(terminal());

  @Test
  void givesNoCountThatTheCardDidNotName() throws IOException {
    SimulatedCard card = card(Quirk.PIN_FIVE_TRIES);
    PinStatus full = manager.status(card::transmit);
    assertEquals(-1, full.triesLeft());
    assertFalse(full.isDeactivated() || full.isBlocked() || full.isSuspended());
    assertEquals("usable; the card does not say how many tries are left", full.toString());
    WrongPasswordException e =
        assertThrows(
            WrongPasswordException.class,
            () -> terminal().establish(card::transmit, pin("111111")));
    assertEquals(3, e.reference());
    assertEquals(4, manager.status(card::transmit).triesLeft());
  }

  @ParameterizedTest
  @CsvSource({"02, 3, 3", "01, 3, -1", "02, 2, -1", "02, 4, -1"})
  void countsThreeOnlyForThePinOfACardWithTerminalAuthentication2(
      String version, int reference, int tries) throws IOException {
    byte[] infos =
        Fixtures.tlv(
            0x31,
            hex("300D060804007F00070202020201" + version),
            hex("3012060A04007F0007020204020202010202010D"));
    SimulatedCard card = SimulatedCard.builder().file(0x011C, infos).build();
    assertEquals(tries, manager.status(card::transmit, reference).triesLeft());
  }

  @Test
  void unblocksAndChangesUnderAnyReference() throws IOException {
    SimulatedCard card = card(Quirk.PUK_UNDER_REFERENCE_12);
    int full = card.triesLeft(4);
    assertThrows(
        WrongPasswordException.class,
        () -> terminal().establish(card::transmit, Password.custom(4, "000000".toCharArray())));
    manager.unblock(card::transmit, Password.custom(0x12, card.puk().toCharArray()), 4);
    assertEquals(full, card.triesLeft(4));
    manager.change(
        card::transmit,
        Password.custom(4, card.password(4).toCharArray()),
        Password.custom(4, "135791".toCharArray()));
    assertEquals("135791", card.password(4));
    assertThrows(
        IllegalArgumentException.class, () -> manager.unblock(card::transmit, puk("1234"), 4));
    assertThrows(
        IllegalArgumentException.class, () -> manager.unblock(card::transmit, puk("1234"), 256));
  }

  @Test
  void aResetIsNoSuspension() {
    SimulatedCard card = card(Quirk.RESET_AFTER_SET_AT);
    PaceException e =
        assertThrows(CardRefusedException.class, () -> terminal().establish(card::transmit, RIGHT));
    assertTrue(e.getMessage().contains("may have been reset"), e.getMessage());
    assertFalse(e.tryMayBeSpent());
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void believesNoAnswerToSetAtThatCarriesData() {
    Wire wire = new Wire(card(Quirk.DATA_IN_SET_AT_ANSWER)::transmit);
    assertThrows(MalformedResponseException.class, () -> manager.status(wire));
    assertThrows(MalformedResponseException.class, () -> terminal().establish(wire, RIGHT));
    assertEquals(List.of(), wire.startingWith("1086"));
  }

  @Test
  void sendsNoChatWithThePuk() throws IOException {
    SimulatedCard card = card(Quirk.CHAT_WITH_PUK_6A80, Quirk.PIN_BLOCKED);
    new PinManager(terminal(), PaceOptions.defaults().withChat(CHAT))
        .unblock(card::transmit, puk(card.puk()));
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void namesExtendedLengthAsTheSuspect() {
    SimulatedCard card = card(Quirk.ONLY_DH_2048_3DES, Quirk.READER_STOPS_AT_261_BYTES);
    LinkLostException e =
        assertThrows(LinkLostException.class, () -> terminal().establish(card::transceive, CAN));
    assertTrue(e.extendedLengthSuspected());
    assertTrue(e.getMessage().contains("extended length"), e.getMessage());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void blamesNoExtendedLengthThatWasNotUsedOrHasWorked(int lostAt) {
    SimulatedCard card = card(Quirk.ONLY_DH_2048_3DES);
    AtomicInteger left = new AtomicInteger(lostAt);
    CardTransport link =
        UncertainEffectTest.Mishap.LOST.after(card, command -> left.decrementAndGet() == 0);
    assertFalse(
        assertThrows(LinkLostException.class, () -> terminal().establish(link, CAN))
            .extendedLengthSuspected());
  }

  @Test
  void bacServesADeclaredShortReaderIfAllowed() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.ONLY_DH_2048_3DES).bac().build();
    Password mrz = Password.mrz(card.mrz());
    PaceOptions bac = PaceOptions.defaults().withBacAllowed(true);
    Wire wire = Wire.withShortApdus(card::transmit);
    assertThrows(NoUsableSuiteException.class, () -> terminal().establish(wire, mrz));
    assertThrows(
        NoUsableSuiteException.class,
        () -> terminal().establish(wire, mrz, bac.withSuiteFilter(suite -> false)));
    SecureChannel channel = terminal().establish(wire, mrz, bac);
    assertNull(channel.suite());
    assertArrayEquals(card.file(DG1), channel.readFile(DG1));
    card.reset();
    assertFalse(terminal().establish(card::transmit, mrz, bac).suite().isEllipticCurve());
  }
}
