package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinTest {
  private static final String PIN = "654321";
  private static final String PUK = "9876543210";
  private static final int PUK_REFERENCE = 4;

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "pin-two-tries-left, '{\"state\":\"ready\",\"triesLeft\":2}'",
    "pin-suspended, '{\"state\":\"suspended\",\"triesLeft\":1}'",
    "pin-blocked, '{\"state\":\"blocked\",\"triesLeft\":0}'",
    "pin-deactivated, '{\"state\":\"deactivated\",\"triesLeft\":null}'"
  })
  void statusNamesEachState(String quirk, String expected) {
    Run run = Run.of("pin", "status", "--sim", "german-eid", "--quirk", quirk, "--json");
    assertEquals(expected, run.exits(0).json("pin").toString());
  }

  @Test
  void aNewPinIsTypedTwiceAndHidden() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    Cards.run(card, ScriptedUser.typing(PIN, "111222", "111223"), "pin", "change").exits(2);
    Cards.run(card, ScriptedUser.typing(PIN, "111222"), "pin", "change").exits(2);
    assertEquals(PIN, card.pin());
    ScriptedUser user = ScriptedUser.typing(PIN, "111222", "111222");
    Cards.run(card, user, "pin", "change").exits(0);
    assertEquals("111222", card.pin());
    assertEquals(List.of(), user.visiblePrompts);
  }

  @Test
  void aWrongPinCostsOneTry() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    Run run = Cards.run(card, ScriptedUser.typing("000000"), "read", "--pin", "--json").exits(20);
    assertEquals("2", run.text("error", "triesLeft"));
    assertEquals("63C2", run.text("error", "statusWord"));
    assertEquals("true", run.text("error", "tryMayBeSpent"));
    assertEquals(2, card.pinTriesLeft());
  }

  @Test
  void theLastTryNeedsAYesOrTheFlag() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.PIN_SUSPENDED).build();
    Object[] resume = {"pin", "resume", "--can", card.can(), "--pin-file", "-"};
    Cards.run(card, ScriptedUser.piping("000000"), resume).exits(21);
    Cards.run(card, ScriptedUser.typing("000000", ""), resume).exits(21);
    Cards.run(card, ScriptedUser.typing("000000"), resume).exits(21);
    assertEquals(1, card.pinTriesLeft());
    Cards.run(card, ScriptedUser.typing(PIN, "y"), resume).exits(0);
    assertEquals(3, card.pinTriesLeft());

    card = SimulatedCard.builder().quirk(Quirk.PIN_SUSPENDED).build();
    Cards.run(
            card,
            ScriptedUser.piping("000000"),
            "pin",
            "resume",
            "--can=123456",
            "--pin-file=-",
            "--allow-last-try")
        .exits(20);
    assertEquals(0, card.pinTriesLeft());
  }

  @ParameterizedTest
  @CsvSource({"n, false", "yes, true"})
  void readGoesPastTheCardsWarningOnlyAfterAYes(String answer, boolean goesOn) throws IOException {
    Path trace = folder.resolve("trace");
    Run.by(
            ScriptedUser.typing(PIN, answer),
            "read",
            "--sim=default",
            "--quirk=pin-suspended",
            "--pin",
            "--trace",
            trace)
        .exits(21);
    assertEquals(goesOn, Files.readString(trace).contains("> 1086"));
  }

  @Test
  void resumeLeavesAHealthyPinAlone() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    Run run = Cards.run(card, ScriptedUser.typing(card.can(), "000000"), "pin", "resume", "--json");
    assertEquals("false", run.exits(0).text("changed"));
    assertEquals(3, card.pinTriesLeft());
  }

  @ParameterizedTest
  @CsvSource({
    "PIN_BLOCKED, --json, 0, 3, 9",
    "PIN_TWO_TRIES_LEFT, --json, 0, 2, 10",
    "PIN_SUSPENDED, --json, 21, 1, 10",
    "PIN_DEACTIVATED, --json, 23, 3, 10",
    "PIN_BLOCKED, --skip-status-check, 0, 3, 9"
  })
  void thePukIsUsedOnlyOnABlockedPin(Quirk quirk, String flag, int exitCode, int tries, int uses)
      throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(quirk).build();
    Cards.run(card, ScriptedUser.piping(PUK), "pin", "unblock", "--puk-file=-", flag)
        .exits(exitCode);
    assertEquals(tries, card.pinTriesLeft());
    assertEquals(uses, card.usesLeft(PUK_REFERENCE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void takesFilesAsEditorsSaveThem(String encoding) throws IOException {
    String mark = Character.toString(0xFEFF);
    Path pin =
        Files.writeString(folder.resolve("a"), mark + PIN + "\r\n\r\n", Charset.forName(encoding));
    Path newPin = Files.writeString(folder.resolve("b"), "111 222", Charset.forName(encoding));
    SimulatedCard card = SimulatedCard.create();
    Cards.run(
            card,
            ScriptedUser.piping(""),
            "pin",
            "change",
            "--pin-file",
            pin,
            "--new-pin-file",
            newPin)
        .exits(0);
    assertEquals("111222", card.pin());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "654321\n111222\n", "654321 \r\n\r\n 1", "PIN: 654321"})
  void aFileThatCannotBeRightCostsNoTry(String content) throws IOException {
    SimulatedCard card = SimulatedCard.create();
    Run run = Cards.run(card, ScriptedUser.piping(content), "read", "--pin-file=-").exits(2);
    assertFalse(run.err().contains(PIN), run.err());
    assertEquals(3, card.pinTriesLeft());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read --pin 654321",
        "read --pin=654321",
        "read --pin654321",
        "read --pin 654 321",
        "read -p654321",
        "read --pin-file 654321",
        "read --mrz-file 654321",
        "read --timeout --pin=654321",
        "read --file 654321",
        "pin change 654321 654321",
        "pin change --new-pin=654321",
        "pin unblock --puk 654321"
      })
  void aPasswordInTheArgumentsIsNotRepeated(String arguments) {
    Run run = Run.of((Object[]) (arguments + " --sim default --json").split(" "));
    assertNotEquals(0, run.exitCode());
    assertFalse((run.out() + run.err()).contains("654"), run.err());
  }
}
