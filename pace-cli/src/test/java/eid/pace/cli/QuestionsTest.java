package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the command asks, and when. */
class QuestionsTest {
  private static final String PIN = "654321";

  @Test
  void aMistypedFieldIsAskedForAgainAndTheOthersAreKept() {
    ScriptedUser user =
        ScriptedUser.typing(
            "12",
            "",
            "zx4k71m0$",
            "zx4k71m05",
            "1987-13-14",
            "1987-03-14",
            "03/04/2035",
            "2035-09-26");
    assertTrue(Run.by(user, "read", "--sim=default").exits(0).out().contains("QUILLFEATHER"));
    assertEquals(8, user.visiblePrompts.size());
    assertTrue(user.visiblePrompts.get(5).matches("(?s)The .*birth.*Date of birth.*"));
  }

  @Test
  void theQuestionsComeToAnEnd() {
    Run.by(ScriptedUser.typing("", "A1", "soon"), "read", "--sim=default").exits(2);
    ScriptedUser user = ScriptedUser.typing("y", "y", "y", "y", "y", "123456");
    Run.by(user, "read", "--sim=default").exits(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "/dev/stdin"})
  void twoOptionsCannotShareStandardInput(String name) {
    ScriptedUser script = ScriptedUser.piping("654321\n111222\n");
    Run run =
        Run.by(script, "pin", "change", "--sim=default", "--pin-file=-", "--new-pin-file", name);
    assertTrue(run.exits(2).err().contains("--pin-file and --new-pin-file both read"), run.err());
  }

  @ParameterizedTest
  @CsvSource({"pin resume --can=123456, 0, 3", "read --pin, 21, 1"})
  void theLastTryIsAskedForWithTheCardReleased(String command, int exitCode, int triesLeft)
      throws IOException {
    try (WatchedCard reader = new WatchedCard(suspended())) {
      ScriptedUser user = ScriptedUser.typing(PIN, "y");
      user.whileAsked = () -> assertTrue(reader.isReleased());
      Run.by(user, reader.with((Object[]) command.split(" "))).exits(exitCode);
      assertEquals(1, user.visiblePrompts.size());
      assertEquals(triesLeft, reader.card.pinTriesLeft());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pin resume --can=123456, PIN_TWO_TRIES_LEFT, 0, 2",
    "pin resume --can=123456, PIN_BLOCKED, 22, 0",
    "read --pin, PIN_TWO_TRIES_LEFT, 1, 2",
    "read --pin, PIN_BLOCKED, 22, 0"
  })
  void aYesDoesNotCoverACardThatWasSwappedMeanwhile(
      String command, Quirk other, int exitCode, int triesLeft) throws IOException {
    try (WatchedCard reader = new WatchedCard(suspended())) {
      ScriptedUser user = ScriptedUser.typing("000000", "y");
      user.whileAsked = () -> reader.card = SimulatedCard.builder().quirk(other).build();
      Run.by(user, reader.with((Object[]) command.split(" "))).exits(exitCode);
      assertEquals(triesLeft, reader.card.pinTriesLeft());
      assertTrue(reader.commands.stream().noneMatch(it -> it.startsWith("1086")));
    }
  }

  private static SimulatedCard suspended() {
    return SimulatedCard.builder().quirk(Quirk.PIN_SUSPENDED).build();
  }
}
