package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(strings = {"portrait.jpg", "portrait.jp2", "0102.bin"})
  void forceLeavesNoPortraitOfThePreviousHolder(String earlier) throws IOException {
    Files.writeString(folder.resolve(earlier), "someone else");
    Files.writeString(folder.resolve("notes.txt"), "mine");
    Cards.read(SimulatedCard.create(Profile.GERMAN_EID), "--out", folder, "--force").exits(0);
    assertEquals(List.of("notes.txt"), names());

    Files.writeString(folder.resolve(earlier), "someone else");
    Cards.read(SimulatedCard.create(), "--out", folder, "--force").exits(0);
    assertEquals(List.of("notes.txt", "portrait.jpg"), names());
    assertTrue(Files.size(folder.resolve("portrait.jpg")) > 1000);
  }

  @Test
  void runsOnOneDocumentAddUpAndAnotherDocumentIsKeptOut() throws IOException {
    SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_CAM);
    Cards.read(card, "--out", folder).exits(0);
    Cards.read(card, "--out", folder, "--file=dg1").exits(0);
    Cards.read(card, "--out", folder, "--file=ef.com", "--force").exits(0);
    List<String> first = List.of("0101.bin", "011E.bin", "portrait.jpg");
    assertEquals(first, names());

    SimulatedCard other = otherHolder();
    Run refused = Cards.read(other, "--out", folder, "--file=dg2").exits(3);
    assertTrue(refused.err().contains("0101.bin does not match this card"), refused.err());
    assertFalse(refused.out().contains("saved"), refused.out());
    assertEquals(first, names());

    Cards.read(other, "--out", folder, "--file=dg2", "--force").exits(0);
    assertFalse(names().contains("0101.bin") || names().contains("portrait.jpg"), "" + names());
    assertArrayEquals(other.file(0x0102), Files.readAllBytes(folder.resolve("0102.bin")));
  }

  @Test
  void aRefusedFileTakesItsPredecessorAlongUnlessNothingWasRead() throws IOException {
    Files.writeString(folder.resolve("0109.bin"), "someone else");
    Cards.read(SimulatedCard.create(), "--out", folder, "--file=dg9", "--force").exits(32);
    assertEquals(List.of("0109.bin"), names());
    Cards.read(SimulatedCard.create(), "--out", folder, "--file=dg9", "--file=dg1", "--force")
        .exits(32);
    assertEquals(List.of("0101.bin"), names());
  }

  @Test
  void forceNeverRemovesWhatMayBeTheUsersOwn() throws IOException {
    Files.writeString(folder.resolve("2024.bin"), "mine");
    Cards.read(SimulatedCard.create(), "--out", folder, "--force").exits(3);
    assertEquals(List.of("2024.bin"), names());
  }

  @Test
  void aCardThatLeavesFillsAnEmptyFolderButSpoilsNoOldOne() throws IOException {
    try (WatchedCard reader = WatchedCard.leavingAt(SimulatedCard.create(), "0CB010.*")) {
      Object[] read =
          reader.with(
              "read", "--can=123456", "--file=dg1", "--file=dg2", "--force", "--out", folder);
      Run.of(read).exits(15);
      assertEquals(List.of("0101.bin"), names());
      Files.writeString(folder.resolve("0101.bin"), "old");
      assertFalse(Run.of(read).exits(15).out().contains("saved"));
      assertEquals(List.of("0101.bin"), names());
      assertEquals("old", Files.readString(folder.resolve("0101.bin")));
    }
  }

  @Test
  void anOldTraceOutlivesARunThatReachesNoCard() throws IOException {
    Path trace = folder.resolve("trace");
    Object[] withoutCard;
    try (WatchedCard gone = new WatchedCard(SimulatedCard.create())) {
      withoutCard = gone.with("info", "--trace", trace, "--force");
    }
    Run.of("read", "--sim=default", "--can=1", "--trace", trace).exits(2);
    assertEquals(List.of(), names());
    Run.of(withoutCard).exits(12);
    assertTrue(Files.readString(trace).contains("error Cannot reach a card"));
    Files.writeString(trace, "old");
    Run.of(withoutCard).exits(12);
    assertEquals("old", Files.readString(trace));
    assertEquals(List.of("trace"), names());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read --pin-file=@/pin --trace=@/pin",
        "read --pin-file=@/link --trace=@/./pin",
        "read --pin-file=@/pin --trace=@/0101.bin",
        "read --mrz-file=@/pin --trace=@/pin",
        "read --pin-file=@/pin --out=@ --file=dg1",
        "read --pin-file=@/pin --out=@ --file=dg2",
        "read --pin-file=@/pin --out=@/new --trace=@/new/portrait.jpg",
        "read --pin-file=@/pin --out=@/new --trace=@/new",
        "read --pin-file=@/pin --out=@/new/deeper --trace=@/new",
        "pin change --pin-file=- --new-pin-file=@/pin --trace=@/pin",
        "pin unblock --puk-file=@/pin --trace=@/pin",
        "verify --can=123456 --trust=@ --trace=@/pin",
        "verify --can=123456 --trust=@ --out=@",
        "eid --can=123456 --age=18 --chain=@ --trace=@/pin"
      })
  void anOutputIsNeverAnInputOrAnotherOutput(String arguments) throws IOException {
    assumePosix();
    Path pin = Files.writeString(folder.resolve("pin"), "654321");
    Files.createSymbolicLink(folder.resolve("link"), pin);
    Path secondName = Files.createLink(folder.resolve("0101.bin"), pin);
    Object[] command =
        Stream.of((arguments + " --sim=default --force").split(" "))
            .map(word -> word.replace("@", folder.toString()))
            .toArray();
    Run run = Run.of(command).exits(3);
    assertTrue(run.err().contains("which this run also uses for --"), run.err());
    assertEquals("654321654321", Files.readString(pin) + Files.readString(secondName));
  }

  @Test
  void theTraceMayLieInTheNewFolder() throws IOException {
    Path out = folder.resolve("new");
    Cards.read(SimulatedCard.create(), "--out", out, "--trace", out.resolve("trace")).exits(0);
    assertTrue(Files.exists(out.resolve("trace")) && Files.exists(out.resolve("portrait.jpg")));
  }

  private static SimulatedCard otherHolder() {
    String zone = MRZ.replace("\n", "").replace("QUILL", "OTHER");
    byte[] dg2 = Cards.dg2(Cards.faceRecord(0, "FFD8FFE0FFD9"));
    return SimulatedCard.builder().file(0x0101, Cards.dg1(zone)).file(0x0102, dg2).build();
  }

  private List<String> names() throws IOException {
    return Run.namesIn(folder);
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
