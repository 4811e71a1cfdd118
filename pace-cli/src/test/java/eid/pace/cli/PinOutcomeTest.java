package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Step;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** After a failure, the user learns what the card may have done, and a cure that costs nothing. */
class PinOutcomeTest {
  private static final String PIN = "654321";
  private static final String PUK = "9876543210";
  private static final String NEW_PIN = "111222";

  @ParameterizedTest
  @ValueSource(strings = {"lost", "9000", "6F00", "990290008E0800000000000000009000"})
  void aSpoiltAnswerToAChangeSaysThatItMayBeDone(String answer) throws IOException {
    WatchedCard.Meddler spoil =
        (command, response) -> {
          if (!command.startsWith("0C2C")) {
            return response;
          }
          return answer.equals("lost") ? null : Cards.HEX.parseHex(answer);
        };
    try (WatchedCard reader = new WatchedCard(SimulatedCard.create(), spoil)) {
      ScriptedUser user = ScriptedUser.typing(PIN, NEW_PIN, NEW_PIN);
      Run change = Run.by(user, reader.with("pin", "change", "--json"));
      assertEquals(NEW_PIN, reader.card.pin());
      assertTold(change, "pinMayBeChanged", "may have been changed", "try the new PIN first");

      reader.card = SimulatedCard.builder().quirk(Quirk.PIN_BLOCKED).build();
      Run unblock = Run.by(ScriptedUser.typing(PUK), reader.with("pin", "unblock", "--json"));
      assertTold(unblock, "pukUseMayBeSpent", "may have been spent", "Before you use the PUK");
    }
  }

  @Test
  void aRefusedNewPinLeavesTheOldOne() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    ScriptedUser user = ScriptedUser.typing(PIN, "1234", "1234");
    Run run = Cards.run(card, user, "pin", "change", "--json").exits(34);
    assertTrue(run.err().matches("(?s).*old PIN still holds.*six digits.*"), run.err());
    assertEquals("false", run.text("error", "pinMayBeChanged"));
    assertEquals(PIN, card.pin());
  }

  @ParameterizedTest
  @CsvSource({
    "pin resume --can=111111 --pin-file=- --allow-last-try, pin-suspended, 654321, CAN, null",
    "pin resume --can=123456 --pin-file=- --allow-last-try, pin-suspended, 000000, PIN, 0",
    "pin resume --can=123456 --pin-file=-, pin-suspended, 654321, PIN, 1",
    "read --pin-file=-, pin-suspended, 654321, PIN, 1",
    "read --pin-file=-, pin-blocked, 654321, PIN, 0",
    "read --can=111111, pin-blocked, '', CAN, null",
    "pin unblock --puk-file=-, pin-suspended, 9876543210, PIN, 1",
    "pin unblock --puk-file=-, pin-blocked, 0000000000, PUK, null"
  })
  void theJsonNamesThePasswordAndItsTries(
      String command, String quirk, String input, String password, String triesLeft) {
    Object[] arguments = (command + " --json --sim=default --quirk=" + quirk).split(" ");
    Run run = Run.by(ScriptedUser.piping(input), arguments);
    assertEquals(password, run.text("error", "password"));
    assertEquals(triesLeft, run.json("error", "triesLeft").toString());
  }

  @Test
  void aFinnishPinIsUnblockedWithItsOwnPukAndHasNoAssumedCount() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder()
            .quirk(Quirk.PIN_FIVE_TRIES)
            .quirk(Quirk.PUK_UNDER_REFERENCE_12)
            .build();
    Run status = Cards.run(card, ScriptedUser.piping(""), "pin", "status", "--json").exits(0);
    assertEquals("null", status.json("pin", "triesLeft").toString());

    Object[] signature = {"read", "--pin", "--pin-reference=04", "--allow-last-try"};
    while (card.triesLeft(4) > 0) {
      Cards.run(card, ScriptedUser.typing("000000"), signature).exits(20);
    }
    Cards.run(card, ScriptedUser.typing("000000"), "read", "--pin").exits(20);
    Object[] unblock = {"pin", "unblock", "--pin-reference=04", "--puk-reference=12"};
    Cards.run(card, ScriptedUser.typing(PUK), unblock).exits(0);
    assertEquals(5, card.triesLeft(4));
    assertEquals(4, card.pinTriesLeft());
  }

  @Test
  void aReaderWithoutExtendedLengthIsNamedAndCanBeDeclared() {
    String command = "read --can=123456 --sim=dh --quirk=reader-stops-at-261-bytes";
    Run lost = Run.by(ScriptedUser.piping(""), (Object[]) command.split(" ")).exits(15);
    assertTrue(lost.err().contains("no extended length. Give --short-apdus"), lost.err());
    assertFalse(lost.err().contains("again"), lost.err());
    Run.by(ScriptedUser.piping(""), (Object[]) (command + " --short-apdus").split(" ")).exits(31);
  }

  @Test
  void aCardThatWasResetIsNotCalledSuspended() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.RESET_AFTER_SET_AT).build();
    Run run = Cards.run(card, ScriptedUser.typing(PIN), "read", "--pin").exits(34);
    assertTrue(run.err().matches("(?s).*may have been reset.*No try was spent.*"), run.err());
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void afterASignalNoPinPadIsAskedForAnything() {
    CardEffects effects = new CardEffects();
    effects.plan(CardEffects.Change.NEW_PIN);
    effects.stop();
    for (Step step : List.of(Step.PACE_IN_READER, Step.PIN_MANAGEMENT)) {
      assertThrows(UncheckedIOException.class, () -> effects.stepStarted(step));
    }
    assertFalse(effects.risks().any());
  }

  @ParameterizedTest
  @CsvSource({
    "eid --age=18 --pin-file=- --sim=eid-card --quirk=pins-in-application, 34, eID, --application",
    "eid --age=18 --can=123456 --sim=eid-card --quirk=reader-stops-at-261-bytes, 15, another reader, --",
    "pin status --sim=finnish-id, 34, --pin-reference, --puk",
    "pin unblock --puk-file=- --puk-reference=77 --sim=default --quirk=pin-blocked, 34, --puk-reference, passport"
  })
  void aCureFitsItsCommand(String command, int exitCode, String wanted, String unwanted) {
    Run run = Run.by(ScriptedUser.piping(PIN), (Object[]) command.split(" ")).exits(exitCode);
    String cure = run.err().lines().reduce((earlier, later) -> later).orElseThrow();
    assertTrue(cure.contains(wanted) && !cure.contains(unwanted), run.err());
  }

  private static void assertTold(Run run, String member, String words, String cure) {
    assertNotEquals(0, run.exitCode());
    assertEquals("true", run.text("error", member));
    assertTrue(run.text("error", "message").contains(words), run.out());
    assertTrue(run.err().contains(cure), run.err());
    assertFalse(run.err().matches("(?s).*Present .* again.*"), run.err());
  }
}
