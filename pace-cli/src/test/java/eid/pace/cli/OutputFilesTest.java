package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
  private static final String MRZ = SimulatedCard.create().mrz();

  @TempDir private Path folder;

  @Test
  void anOldFileStopsTheRunBeforeATryIsSpent() throws IOException {
    Files.writeString(folder.resolve("portrait.jpg"), "old");
    SimulatedCard card = SimulatedCard.create();
    for (String output :
        List.of(
            "--out=" + folder,
            "--trace=" + folder + "/portrait.jpg",
            "--out=" + folder + "/portrait.jpg",
            "--trace=" + folder + "/no/trace")) {
      Cards.run(card, ScriptedUser.piping("000000"), "read", "--pin-file=-", output).exits(3);
    }
    assertEquals(3, card.pinTriesLeft());
    assertEquals("old", Files.readString(folder.resolve("portrait.jpg")));
  }

  @Test
  void filesArePrivateEvenWhereTheOldOneWasNot() throws IOException {
    assumePosix();
    Path old = Files.writeString(folder.resolve("trace"), "old");
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-r--r--"));
    Path out = folder.resolve("out");
    Cards.read(SimulatedCard.create(), "--out", out, "--trace", old, "--force").exits(0);
    assertEquals("rw-------", mode(old));
    assertEquals("rwx------", mode(out));
    assertEquals("rw-------", mode(out.resolve("portrait.jpg")));
  }

  @Test
  void neverWritesThroughALink() throws IOException {
    assumePosix();
    Path target = folder.resolve("target");
    Files.createSymbolicLink(folder.resolve("portrait.jpg"), target);
    Cards.read(SimulatedCard.create(), "--out", folder, "--force").exits(3);
    assertFalse(Files.exists(target));
  }

  @Test
  void aTraceOfPaceHasTheWireAndNothingDecrypted() throws IOException {
    List<String> lines = trace("passport-cam");
    assertEquals("pace-trace 1", lines.get(0));
    assertTrue(lines.stream().skip(1).allMatch(line -> line.matches("[<>] [0-9A-F]+")));
    assertEquals(4, lines.stream().filter(line -> line.matches("> [01]086.*7C.*")).count());
    String number = Cards.HEX.formatHex("ZX4K71M05".getBytes(StandardCharsets.US_ASCII));
    assertFalse(String.join("", lines).contains(number));
  }

  @Test
  void aTraceOfBacHasOnlyHeadersLengthsAndStatusWords() throws IOException {
    List<String> lines = trace("bac-only");
    assertTrue(lines.contains("> 00820000 (46 bytes)"), lines.toString());
    assertTrue(lines.stream().anyMatch(line -> line.startsWith("> 0CB0")));
    for (String line : lines.subList(1, lines.size())) {
      assertTrue(line.matches("(> [0-9A-F]{8}|< [0-9A-F]{4}) \\(\\d+ bytes\\)"), line);
    }
  }

  private List<String> trace(String profile) throws IOException {
    Path file = folder.resolve("trace");
    Run.by(
            ScriptedUser.piping(MRZ),
            "read",
            "--sim",
            profile,
            "--mrz-file=-",
            "--allow-bac",
            "--file=dg1",
            "--trace",
            file)
        .exits(0);
    return Files.readAllLines(file);
  }

  private void assumePosix() {
    assumeTrue(
        folder.getFileSystem().supportedFileAttributeViews().contains("posix"),
        "this file system has no POSIX permissions");
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
