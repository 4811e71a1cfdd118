package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PasswordBlockedException;
import eid.pace.PasswordDeactivatedException;
import eid.pace.PasswordSuspendedException;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinTest {
  private static final Password RIGHT = pin("654321");
  private static final Password WRONG = pin("111111");

  private final PaceTerminal terminal = terminal();
  private final PinManager manager = new PinManager(terminal);

  @Test
  void goesFromFreshToBlockedAndBack() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.GERMAN_EID);
    CardTransport link = card::transmit;
    for (int left = 3; left > 1; left--) {
      assertEquals(left, manager.status(link).triesLeft());
      assertEquals(left, card.pinTriesLeft());
      assertEquals(
          left - 1,
          assertThrows(WrongPasswordException.class, () -> terminal.establish(link, WRONG))
              .triesLeft());
      card.reset();
    }
    assertTrue(manager.status(link).isSuspended());
    assertThrows(PasswordSuspendedException.class, () -> terminal.establish(link, RIGHT));
    assertEquals(
        0,
        assertThrows(WrongPasswordException.class, () -> manager.resume(link, CAN, WRONG))
            .triesLeft());
    assertTrue(manager.status(link).isBlocked());
    assertThrows(PasswordBlockedException.class, () -> terminal.establish(link, RIGHT));

    assertThrows(WrongPasswordException.class, () -> manager.unblock(link, puk("0000000000")));
    manager.unblock(link, puk(card.puk()));
    assertEquals("3 tries left", manager.status(link).toString());
    assertArrayEquals(card.file(DG1), readDg1(terminal.establish(link, RIGHT)));
  }

  @Test
  void goesOnWithTwoTriesLeft() throws IOException {
    SimulatedCard card = card(Quirk.PIN_TWO_TRIES_LEFT);
    terminal.establish(card::transmit, RIGHT);
    assertEquals(3, card.pinTriesLeft());
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "PIN_SUSPENDED",
        "ONLY_DH_2048_3DES",
        "ONLY_IM_P521",
        "CAM_TWO_KEYS",
        "RESPONSES_IN_PARTS_61XX"
      })
  void resumesASuspendedPin(Quirk quirk) throws IOException {
    SimulatedCard card = card(Quirk.PIN_SUSPENDED, quirk);
    assertThrows(
        WrongPasswordException.class,
        () -> manager.resume(card::transmit, Password.can("000000"), RIGHT));
    assertEquals(1, card.pinTriesLeft());
    assertArrayEquals(card.file(DG1), readDg1(manager.resume(card::transmit, CAN, RIGHT)));
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void spendsTheLastTryOnlyWhenToldEvenInsideAChannel() throws IOException {
    SimulatedCard card = card(Quirk.PIN_SUSPENDED);
    SecureChannel outer = terminal.establish(card::transmit, CAN);
    assertThrows(PasswordSuspendedException.class, () -> terminal.establish(outer, WRONG));
    assertEquals(1, card.pinTriesLeft());
    assertTrue(manager.status(outer).isSuspended());

    SecureChannel inner =
        terminal.establish(outer, RIGHT, PaceOptions.defaults().withLastTryAllowed(true));
    assertFalse(outer.isOpen());
    assertArrayEquals(card.file(DG1), readDg1(inner));
  }

  @Test
  void reportsASuspendedPinThatTheCardRefusesInTheFirstStep() {
    SimulatedCard card = card(Quirk.PIN_SUSPENDED);
    PaceOptions lastTry = PaceOptions.defaults().withLastTryAllowed(true);
    PaceException e =
        assertThrows(
            PasswordSuspendedException.class,
            () -> terminal.establish(card::transmit, RIGHT, lastTry));
    assertEquals(0x6985, e.statusWord());
    assertEquals(1, card.pinTriesLeft());
  }

  @Test
  void reportsADeactivatedPin() throws IOException {
    SimulatedCard card = card(Quirk.PIN_DEACTIVATED);
    assertTrue(manager.status(card::transmit).isDeactivated());
    assertThrows(
        PasswordDeactivatedException.class, () -> terminal.establish(card::transmit, RIGHT));
  }

  @Test
  void reportsAUsedUpPuk() {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.PIN_BLOCKED).pukUses(0).build();
    PaceException e =
        assertThrows(
            PasswordBlockedException.class, () -> manager.unblock(card::transmit, puk(card.puk())));
    assertTrue(e.getMessage().contains("PUK"), e.getMessage());
  }

  @Test
  void changesThePinUnlessTheCardRefusesTheNewOne() throws IOException {
    SimulatedCard card = card();
    assertThrows(
        CardRefusedException.class, () -> manager.change(card::transmit, RIGHT, pin("12345678")));
    assertEquals("654321", card.pin());
    manager.change(card::transmit, RIGHT, pin("246802"));
    assertEquals("246802", card.pin());
  }

  @Test
  void replacesATransportPin() throws IOException {
    SimulatedCard card = card(Quirk.TRANSPORT_PIN);
    manager.change(card::transmit, pin("54321"), pin("246802"));
    assertArrayEquals(card.file(DG1), readDg1(terminal.establish(card::transmit, pin("246802"))));
  }

  @Test
  void usesAOneTimeTransportPinOnce() throws IOException {
    SimulatedCard card = card(Quirk.TRANSPORT_PINS_0B_0C);
    assertEquals(-1, manager.status(card::transmit, 0x0B).triesLeft());
    assertEquals(1, card.usesLeft(0x0B));
    manager.change(card::transmit, Password.custom(0x0B, "110011".toCharArray()), pin("246802"));
    assertEquals("246802", card.pin());
    assertEquals(1, card.usesLeft(0x0C));
  }

  @Test
  void sendsNothingForPasswordsThatCannotBeRight() {
    Wire wire = new Wire(card()::transmit);
    Password destroyed = pin("246802");
    destroyed.destroy();
    assertThrows(IllegalArgumentException.class, () -> terminal.establish(wire, destroyed));
    assertThrows(IllegalArgumentException.class, () -> terminal.establish(wire, null));
    assertThrows(IllegalArgumentException.class, () -> manager.change(wire, RIGHT, destroyed));
    assertThrows(IllegalArgumentException.class, () -> manager.change(wire, RIGHT, CAN));
    assertThrows(IllegalArgumentException.class, () -> manager.resume(wire, RIGHT, CAN));
    assertThrows(IllegalArgumentException.class, () -> manager.unblock(wire, RIGHT));
    assertEquals(List.of(), wire.commands);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6C10", "6883", "6988", "6700", "6F00"})
  void neverSendsATokenTwice(String status) {
    SimulatedCard card = card();
    Wire wire =
        new Wire(command -> hex(command).startsWith("0086") ? hex(status) : card.transmit(command));
    assertThrows(CardRefusedException.class, () -> terminal.establish(wire, RIGHT));
    assertEquals(1, wire.startingWith("0086").size());
  }

  @Test
  void resumesOnACardThatWarnsOfThePinWhenTheCanIsSelected() throws IOException {
    SimulatedCard card = card(Quirk.PIN_SUSPENDED);
    CardTransport warning =
        command -> {
          byte[] answer = card.transmit(command);
          return hex(command).startsWith("0022") ? hex("63C1") : answer;
        };
    manager.resume(warning, CAN, RIGHT);
    assertEquals(3, card.pinTriesLeft());
  }

  @ParameterizedTest
  @ValueSource(strings = {"9000", "7C009000", "6F00", "6985"})
  void saysThatATryMayBeSpentWhateverAnswersTheToken(String answer) {
    SimulatedCard card = card();
    CardTransport garbling =
        command -> {
          byte[] genuine = card.transmit(command);
          return hex(command).startsWith("0086") ? hex(answer) : genuine;
        };
    PaceException e = assertThrows(PaceException.class, () -> terminal.establish(garbling, WRONG));
    assertEquals(2, card.pinTriesLeft());
    assertTrue(
        e.tryMayBeSpent() && e.getMessage().contains("a try may have been spent"), e.getMessage());
    assertFalse(e instanceof PasswordSuspendedException);
  }
}
