package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.cli.internal.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds docs/command.md and the help to what the command does. */
class ManualTest {
  private static final Path PAGE = Run.ROOT.resolve("docs/command.md");
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "(?m)^(?:echo (\\S+) \\| )?\\./pace (.*--sim .*?|trace .*|.*test-csca.*?)(?: +# exit (\\d+))?$");

  @TempDir private Path folder;

  @Test
  void everyExampleWithTheSimulatorRuns() throws IOException {
    var examples = EXAMPLE.matcher(Files.readString(PAGE)).results().toList();
    assertTrue(examples.size() >= 8, "only " + examples.size() + " examples were found");
    for (var example : examples) {
      Object[] arguments = example.group(2).split(" ");
      for (int i = 1; i < arguments.length; i++) {
        if (List.of("--out", "--trace", "trace", "--export-csca", "--trust", "trust", "--from")
            .contains(arguments[i - 1])) {
          arguments[i] = folder.resolve(arguments[i].toString()).toString();
        }
      }
      Run run =
          Run.by(ScriptedUser.piping(example.group(1) == null ? "" : example.group(1)), arguments);
      int expected = example.group(3) == null ? 0 : Integer.parseInt(example.group(3));
      assertEquals(expected, run.exitCode(), example.group() + ": " + run.err());
    }
  }

  @Test
  void listsEveryExitCode() throws IOException {
    String page = Files.readString(PAGE);
    for (Cause cause : Cause.values()) {
      assertTrue(page.contains("| " + cause.exitCode() + " | `" + cause + "` |"), cause.name());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "readers",
        "info",
        "read",
        "verify",
        "trust",
        "eid",
        "cvc",
        "pin status",
        "pin change",
        "pin resume",
        "pin unblock",
        "simulate"
      })
  void everyOptionIsInTheManualAndTheCompletion(String command) throws IOException {
    String help = Run.of((Object[]) (command + " --help").split(" ")).exits(0).out();
    assertTrue(help.contains("Examples:" + System.lineSeparator() + "  pace " + command), help);
    String manual = Files.readString(PAGE);
    String completion = Run.of("completion").exits(0).out();
    for (var option : Pattern.compile("(?m)^ {6}(--[a-z-]+)").matcher(help).results().toList()) {
      assertTrue(manual.contains(option.group(1)), option.group(1));
      assertTrue(completion.contains(option.group(1)), option.group(1));
    }
  }
}
