package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
  private static final String MRZ = SimulatedCard.create().mrz();

  /** Written by release 0.1.0, for a wrong PIN. */
  private static final Path RELEASED =
      Run.ROOT.resolve("pace-cli/src/test/resources/format-1.trace");

  @TempDir private Path folder;

  @Test
  void aTraceOfPaceHasTheWireAndNothingDecrypted() throws IOException {
    List<String> lines = traceOfReading("passport-cam");
    assertEquals("pace-trace 2", lines.get(0));
    assertTrue(messages(lines).allMatch(line -> line.matches("[<>] [0-9A-F]+")));
    assertEquals(4, lines.stream().filter(line -> line.matches("> [01]086.*7C.*")).count());
    String all = String.join("", lines);
    assertFalse(all.contains("ZX4K71M05") || all.contains(hex("ZX4K71M05")));
  }

  @Test
  void aTraceOfBacHasOnlyHeadersLengthsAndStatusWords() throws IOException {
    List<String> lines = traceOfReading("bac-only");
    assertTrue(lines.contains("> 00820000 (46 bytes)"), lines.toString());
    assertTrue(lines.stream().anyMatch(line -> line.startsWith("> 0CB0")));
    messages(lines)
        .forEach(
            it -> assertTrue(it.matches("(> [0-9A-F]{8}|< [0-9A-F]{4}) \\(\\d+ bytes\\)"), it));
    assertTrue(explain(trace()).contains("Prove the terminal (EXTERNAL AUTHENTICATE): done"));
  }

  @Test
  void aTraceTellsTheHelpDeskWhereAndWhyARunFailed() throws IOException {
    Run.by(
            ScriptedUser.piping("135790"),
            "read",
            "--sim=default",
            "--pin-file=-",
            "--trace",
            trace())
        .exits(20);
    String text = Files.readString(trace());
    for (String line :
        List.of(
            "program pace .+",
            "system Java .+",
            "command pace read",
            "reader simulator default",
            "step [\\d.]+ GENERAL AUTHENTICATE 4 \\(tokens\\)",
            "took \\d+\\.\\d",
            "error .*wrong PIN, 2 tries left.*",
            "cure .*pace pin status.*",
            "end [\\d.]+ wrong-password")) {
      assertTrue(text.lines().anyMatch(it -> it.matches(line)), line + " in " + text);
    }
    assertFalse(text.contains(hex("135790")) || text.matches("(?s).*\\b135790\\b.*"));
    String words = explain(trace());
    assertTrue(words.contains("prove the password: wrong password, 2 tries left (63C2)"), words);
    assertTrue(
        words.matches("(?s).*Result +wrong-password, after [\\d.]+ ms and \\d+ commands.*"), words);
  }

  @Test
  void aTraceKeepsTheNamesOfLocalFilesOut() throws IOException {
    Path out = Files.createDirectory(folder.resolve("Quillfeather"));
    Files.writeString(out.resolve("0101.bin"), "another document");
    Cards.read(SimulatedCard.create(), "--out", out, "--trace", trace()).exits(3);
    String text = Files.readString(trace());
    assertTrue(text.endsWith(" local-file\n") && !text.contains("Quillfeather"));
  }

  @Test
  void aLongReadTakesFewLines() throws IOException {
    Cards.read(SimulatedCard.create(), "--short-apdus", "--trace", trace()).exits(0);
    String words = explain(trace());
    assertTrue(words.matches("(?s).*Read DG2.*encrypted: done \\(9000\\), \\d\\d+ times.*"), words);
    assertTrue(words.lines().count() < 45, words);
  }

  @Test
  void aReleasedTraceIsExplained() {
    String words = explain(RELEASED);
    assertTrue(words.contains("Select EF.CardAccess: done (9000)"), words);
    assertTrue(words.contains("Choose ECDH-GM-AES128 and the PIN (03): done"), words);
    assertTrue(words.matches("(?s).*Last exchange .*wrong password, 2 tries left.*"), words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aTraceSurvivesMailAndEditors(String encoding) throws IOException {
    String saved =
        Character.toString(0xFEFF) + Files.readString(RELEASED).replace("\n", " \r\n\r\n");
    Files.writeString(trace(), saved, Charset.forName(encoding));
    assertEquals(explain(RELEASED), explain(trace()));
    Run replay = Run.of("replay", trace()).exits(1);
    assertTrue(replay.out().contains("'pace trace FILE'"), replay.out());
  }

  @ParameterizedTest
  @CsvSource({
    "'', 3, does not start with",
    "format_version = 1, 3, pace replay",
    "pace-trace 3|> 00A4, 3, version 3",
    "pace-trace 1|> 00A4020C02|011C, 3, line 3",
    "pace-trace 1|< 9000, 3, line 2",
    "pace-trace 2|step soon, 3, line 2",
    "pace-trace 1, 0, none",
    "pace-trace 2|> 0C2C0203, 0, 'Change password 03, encrypted: sent, and no answer'",
    "pace-trace 2|> 0CB00000|< 6988, 0, ends the channel",
    "pace-trace 2|> 00|< , 0, without a status word",
    "pace-trace 1|> 10860000 (273 bytes)|! no response, 0, extended length",
    "pace-trace 2|reader \033[2J, 0, \\u001b[2J"
  })
  void anOddTraceGetsWordsAndNoCrash(String lines, int exitCode, String words) throws IOException {
    Run run = Run.of("trace", Files.writeString(trace(), lines.replace('|', '\n'))).exits(exitCode);
    assertTrue((run.out() + run.err()).contains(words), run.out() + run.err());
  }

  @Test
  void anEndlessLineIsRefused() throws IOException {
    Files.writeString(trace(), "pace-trace 2\n> " + "0".repeat(300_000));
    assertTrue(Run.of("trace", trace()).exits(3).err().contains("line 2 is longer"));
  }

  private Path trace() {
    return folder.resolve("trace");
  }

  private List<String> traceOfReading(String profile) throws IOException {
    Object[] read = {"read", "--sim", profile, "--mrz-file=-", "--allow-bac", "--trace", trace()};
    Run.by(ScriptedUser.piping(MRZ), read).exits(0);
    return Files.readAllLines(trace());
  }

  private static Stream<String> messages(List<String> lines) {
    return lines.stream().filter(line -> !line.matches("[a-z-]+ .*"));
  }

  private static String explain(Path trace) {
    return Run.of("trace", trace).exits(0).out();
  }

  private static String hex(String text) {
    return Cards.HEX.formatHex(text.getBytes(StandardCharsets.US_ASCII));
  }
}
