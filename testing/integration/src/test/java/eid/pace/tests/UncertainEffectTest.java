package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.Step;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** After a command that may have changed the card has left, every way out says so. */
class UncertainEffectTest {
  private static final Password RIGHT = pin("654321");
  private static final Password NEW = pin("246802");

  enum Mishap {
    CUT,
    EMPTY,
    NULL,
    GARBLED,
    BARE_SUCCESS,
    BARE_REFUSAL,
    LOST,
    UNCHECKED,
    ERROR;

    /** Lets the card run each command, and spoils the answer to those that match. */
    CardTransport after(SimulatedCard card, Predicate<String> matches) {
      return command -> {
        byte[] answer = card.transmit(command);
        return matches.test(hex(command)) ? spoil(answer) : answer;
      };
    }

    private byte[] spoil(byte[] answer) throws IOException {
      return switch (this) {
        case CUT -> Arrays.copyOf(answer, answer.length - 1);
        case EMPTY -> new byte[0];
        case NULL -> null;
        case GARBLED -> concat(hex("99"), answer);
        case BARE_SUCCESS -> hex("9000");
        case BARE_REFUSAL -> hex("6F00");
        case LOST -> throw new IOException("gone");
        case UNCHECKED -> throw new IllegalStateException("gone");
        case ERROR -> throw new OutOfMemoryError();
      };
    }
  }

  private final PinManager manager = new PinManager(terminal());

  private static void assertWarns(PaceException e, boolean tried, boolean changed, boolean puk) {
    String message = e.getMessage();
    assertEquals(
        List.of(tried, changed, puk),
        List.of(e.tryMayBeSpent(), e.pinMayBeChanged(), e.pukUseMayBeSpent()),
        message);
    assertEquals(changed, message.contains("may have been changed"), message);
    assertEquals(tried || puk, message.contains("may have been spent"), message);
  }

  @ParameterizedTest
  @EnumSource(Mishap.class)
  void aChangeWithoutASureAnswer(Mishap mishap) {
    SimulatedCard card = card();
    CardTransport link = mishap.after(card, command -> command.startsWith("0C2C"));
    assertWarns(
        assertThrows(PaceException.class, () -> manager.change(link, RIGHT, NEW)),
        false,
        true,
        false);
    assertEquals("246802", card.pin());
  }

  @ParameterizedTest
  @EnumSource(Mishap.class)
  void anUnblockingWithoutASureAnswer(Mishap mishap) {
    SimulatedCard card = card(Quirk.PIN_BLOCKED);
    CardTransport link = mishap.after(card, command -> command.startsWith("0C2C"));
    assertWarns(
        assertThrows(PaceException.class, () -> manager.unblock(link, puk(card.puk()))),
        false,
        false,
        true);
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void aRefusalUnderTheCardsMacIsSure() {
    assertWarns(
        assertThrows(
            CardRefusedException.class,
            () -> manager.change(card()::transmit, RIGHT, pin("12345678"))),
        false,
        false,
        false);
  }

  @ParameterizedTest
  @EnumSource(Mishap.class)
  void everyStepOnACardThatChargesTheTryFirst(Mishap mishap) {
    for (int step = 1; step <= 4; step++) {
      SimulatedCard card = card(Quirk.PIN_TRY_CHARGED_AT_STEP_1);
      AtomicInteger left = new AtomicInteger(step);
      CardTransport link =
          mishap.after(card, command -> command.matches(".086.*") && left.decrementAndGet() == 0);
      PaceException e =
          assertThrows(PaceException.class, () -> terminal().establish(link, pin("111111")));
      assertTrue(e.tryMayBeSpent(), e.getMessage());
      assertEquals(2, card.pinTriesLeft());
    }
  }

  @Test
  void aGermanCardCountsOnlyTheToken() {
    SimulatedCard card = SimulatedCard.create(Profile.GERMAN_EID);
    CardTransport early = Mishap.LOST.after(card, command -> command.startsWith("1086000045"));
    assertWarns(
        assertThrows(LinkLostException.class, () -> terminal().establish(early, RIGHT)),
        false,
        false,
        false);
    card.reset();
    CardTransport late = Mishap.UNCHECKED.after(card, command -> command.startsWith("0086"));
    PaceException e = assertThrows(PaceException.class, () -> terminal().establish(late, RIGHT));
    assertWarns(e, true, false, false);
    assertSame(IllegalStateException.class, e.getCause().getClass());
    assertSame(Step.MUTUAL_AUTHENTICATION, e.step());
  }

  @Test
  void anUncheckedExceptionPassesWhileNothingIsAtStake() {
    CardTransport atToken = Mishap.UNCHECKED.after(card(), command -> command.startsWith("0086"));
    assertThrows(IllegalStateException.class, () -> terminal().establish(atToken, CAN));
    CardTransport atSetAt = Mishap.UNCHECKED.after(card(), command -> command.startsWith("0022"));
    assertThrows(IllegalStateException.class, () -> terminal().establish(atSetAt, RIGHT));
  }
}
