package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.cli.internal.output.SafeText;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadTest {
  private static final String MRZ = SimulatedCard.create().mrz();

  @TempDir private Path folder;

  @Test
  void readsTheHolderAndSavesThePortrait() throws IOException {
    Path out = folder.resolve("new folder");
    Run run =
        Run.of("read", "--sim", "default", "--can", "123456", "--out", out, "--json").exits(0);
    assertEquals("", run.err());
    assertEquals("ECDH-GM-AES128", run.text("suite", "name"));
    assertEquals("false", run.text("authenticityChecked"));
    assertEquals("[1,2]", run.json("contents", "dataGroups").toString());
    assertEquals("ZX4K71M05", run.text("document", "number"));
    assertEquals("ODALYS WREN", run.text("document", "givenNames"));
    assertEquals(out.resolve("portrait.jpg").toString(), run.text("portrait", "path"));
    assertEquals(640, ImageIO.read(out.resolve("portrait.jpg").toFile()).getHeight());
  }

  @Test
  void asksAtATerminalAndShowsProgressThere() {
    ScriptedUser user = ScriptedUser.typing("", "zx4k71m05", "1987-03-14", "2035-09-26");
    Run run = Run.by(user, "read", "--sim", "default").exits(0);
    assertTrue(run.out().contains("QUILLFEATHER") && run.out().contains("not checked"), run.out());
    assertTrue(run.err().contains("DG2 [" + "#".repeat(30) + "] 100%"), run.err());
    assertFalse(run.out().contains("%"));
  }

  @Test
  void usesBacOnlyWhenAllowed() {
    Run.by(ScriptedUser.piping(MRZ), "read", "--sim", "bac-only", "--mrz-file", "-").exits(30);
    Run run =
        Run.by(
            ScriptedUser.piping(MRZ),
            "read",
            "--sim=bac-only",
            "--mrz-file=-",
            "--allow-bac",
            "--json");
    assertEquals("BAC", run.exits(0).text("protocol"));
    assertEquals("image/jpeg", run.text("portrait", "mediaType"));
  }

  @Test
  void keepsDg1WhateverIsWrongWithTheOtherFiles() throws IOException {
    Map<String, SimulatedCard.Builder> cards =
        Map.of(
            "0102 not-found", SimulatedCard.builder(Profile.GERMAN_EID),
            "0102 access-denied", SimulatedCard.builder().lockedFile(0x0102, new byte[9]),
            "0102 malformed", SimulatedCard.builder().file(0x0102, Cards.HEX.parseHex("757F00")),
            "011E malformed", SimulatedCard.builder().file(0x011E, Cards.HEX.parseHex("6000")));
    for (Map.Entry<String, SimulatedCard.Builder> card : cards.entrySet()) {
      Run run = Cards.read(card.getValue().build(), "--json").exits(0);
      assertEquals("QUILLFEATHER", run.text("document", "surname"));
      assertEquals(
          card.getKey(),
          run.text("warnings", "0", "file") + " " + run.text("warnings", "0", "cause"));
      assertEquals(card.getKey().startsWith("0102"), run.json("portrait").isJsonNull());
    }
  }

  @Test
  void readsAnyFileAndExplainsALockedOne() throws IOException {
    byte[] notTlv = Cards.HEX.parseHex("0001020304");
    SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_CAM).file(0x0A01, notTlv).build();
    Run run = Cards.read(card, "--file=dg3", "--file=0a01", "--file=3F00/011D", "--out", folder);
    assertTrue(run.exits(33).err().contains("Terminal Authentication"), run.err());
    assertArrayEquals(notTlv, Files.readAllBytes(folder.resolve("0A01.bin")));
    assertArrayEquals(card.file(0x011D), Files.readAllBytes(folder.resolve("3F00-011D.bin")));
    assertFalse(Files.exists(folder.resolve("0103.bin")));
    assertEquals("0001020304", Cards.read(card, "--file=0A01", "--json").text("files", "0", "hex"));
  }

  @Test
  void textFromTheCardStaysText() throws IOException {
    String name = "\033[2J\233\r\n\"\\%s\0\177\255/../";
    String zone = MRZ.replace("\n", "");
    byte[] dg1 = Cards.dg1("P<UTO" + name + zone.substring(5 + name.length()));
    SimulatedCard card = SimulatedCard.builder(Profile.IM_ONLY).file(0x0101, dg1).build();
    Run json = Cards.read(card, "--json").exits(0);
    assertTrue(json.text("document", "surname").startsWith(name));
    for (Run run : List.of(json, Cards.read(card).exits(0))) {
      assertTrue(run.out().lines().allMatch(line -> line.matches("[ -~]*")), run.out());
    }
    String override = Character.toString(0x202E);
    assertEquals("é\\u202e", SafeText.forTerminal("é" + override));
  }

  @ParameterizedTest
  @CsvSource({
    "--can 111111, 20, wrong-password",
    "--pin-file - --quirk pin-suspended, 21, suspended",
    "--pin-file - --quirk pin-blocked, 22, blocked",
    "--pin-file - --quirk pin-deactivated, 23, deactivated",
    "--can 123456 --quirk card-access-missing, 30, no-pace",
    "--can 123456 --file dg9, 32, not-found",
    "--can 123456 --quirk session-lost-6988, 35, session-lost",
    "--can 123456 --quirk garbled-nonce-response, 36, malformed",
    "--mrz-file no-such-file, 3, local-file",
    "--nope, 2, usage"
  })
  void eachCauseHasItsExitCodeAndItsJson(String arguments, int exitCode, String cause) {
    Object[] command = ("read --sim default " + arguments + " --json").split(" ");
    Run run = Run.by(ScriptedUser.piping("654321"), command).exits(exitCode);
    assertEquals(cause, run.text("error", "cause"));
    assertEquals(exitCode, run.json("error", "exitCode").getAsInt());
  }

  @Test
  void aCardThatFallsSilentIsALostLink() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Run.of("info", "--tcp", "127.0.0.1:" + silent.getLocalPort(), "--timeout", "1").exits(15);
    }
  }

  @Test
  void aCardRemovedInThePortraitStillGivesDg1() throws Exception {
    try (WatchedCard reader = WatchedCard.leavingAt(SimulatedCard.create(), "0CB010.*")) {
      Run run = Run.of(reader.with("read", "--can=123456", "--out", folder, "--json"));
      assertEquals("QUILLFEATHER", run.exits(15).text("document", "surname"));
      assertFalse(Files.exists(folder.resolve("portrait.jpg")));
    }
  }

  @Test
  void namesAMissingService() {
    assumeTrue(
        System.getenv().getOrDefault("PCSCLITE_CSOCK_NAME", "").endsWith("no-such-socket")
            && System.getProperty("os.name").equals("Linux"),
        "only Maven on Linux keeps this test away from the machine's own readers");
    assertEquals("no-service", Run.of("readers", "--json").exits(10).text("error", "cause"));
    Run.of("read", "--can", "123456").exits(10);
  }

  @Test
  void infoShowsTheOfferAndSpendsNoTry() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM).quirk(Quirk.PIN_TWO_TRIES_LEFT).build();
    Run run = Cards.run(card, ScriptedUser.piping(""), "info", "--json").exits(0);
    assertEquals("ECDH-CAM-AES128", run.text("suites", "1", "name"));
    assertEquals("ECDH-GM-AES128", run.text("suite", "name"));
    assertEquals("2", run.text("pin", "triesLeft"));
    assertEquals(2, card.pinTriesLeft());
    assertTrue(Run.of("info", "--sim", "bac-only", "--json").exits(0).json("suite").isJsonNull());
  }
}
