package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code read} has from the library's session: few commands, and no dead ends. */
class ReadRecoveryTest {
  private static final String MRZ = SimulatedCard.create().mrz();

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bare-read-limit-160",
        "bare-read-past-end",
        "extended-length-ends-channel",
        "reader-stops-at-261-bytes"
      })
  void givesTheSameResultAsAnEasyCard(String quirk) {
    Run easy = Run.of("read", "--sim=default", "--can=123456", "--json").exits(0);
    Run hard = Run.of("read", "--sim=default", "--quirk", quirk, "--can=123456", "--json");
    assertEquals(easy.out(), hard.exits(0).out());
  }

  @Test
  void connectsAgainToAReaderThatDropsTheCardOverTheProbe() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.READER_STOPS_AT_261_BYTES).build();
    Run run = Cards.run(card, ScriptedUser.piping(card.pin()), "read", "--pin-file=-", "--json");
    assertEquals("image/jpeg", run.exits(0).text("portrait", "mediaType"));
    assertTrue(run.err().contains("short reads"), run.err());

    Cards.run(card, ScriptedUser.piping("000000"), "read", "--pin-file=-").exits(20);
    assertEquals(2, card.pinTriesLeft());
  }

  @Test
  void goesOnAfterAMissingFileHasEndedTheChannel() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.BARE_ERROR_UNDER_SM).build();
    Run run = Cards.read(card, "--file=dg11", "--file=dg1", "--json").exits(32);
    assertEquals(Cards.HEX.formatHex(card.file(0x0101)), run.text("files", "1", "hex"));
  }

  @Test
  void usesAPinOnce() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.BARE_READ_LIMIT_160).build();
    try (WatchedCard reader = new WatchedCard(card)) {
      Run.by(ScriptedUser.piping(card.pin()), reader.with("read", "--pin-file=-")).exits(35);
      assertEquals(1, count(reader, "0022C1A4"));
    }
    Run.by(
            ScriptedUser.piping(card.pin()),
            withPin("--quirk=bare-read-limit-160", "--read-size=160"))
        .exits(0);
  }

  @Test
  void sendsNoProbeOnceItHasSelectedTheApplicationOfAPin() {
    Run.by(
            ScriptedUser.piping("654321"),
            "read",
            "--sim=finnish-id",
            "--quirk=reader-stops-at-261-bytes",
            "--application=A000000063504B43532D3135",
            "--pin-file=-")
        .exits(0);
  }

  @Test
  void keepsItsSuiteAndRunsNoProof() throws IOException {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM_SIGNED).activeAuthenticationEcdsa(13).build();
    try (WatchedCard reader = new WatchedCard(card)) {
      Run run = Run.of(reader.with("read", "--can=123456", "--json")).exits(0);
      assertEquals("ECDH-GM-AES128", run.text("suite", "name"));
      assertEquals(1, count(reader, "0CB09E"), "EF.COM");
      assertEquals(0, count(reader, "0CB09D|0C22|0C88"), "EF.SOD, or a proof");
      assertTrue(reader.commands.size() < 20, reader.commands.size() + " commands");
    }
  }

  @Test
  void readsInTheSizeThatIsGiven() throws IOException {
    int portrait = SimulatedCard.create().file(0x0102).length;
    for (int size : new int[] {100, 1000}) {
      try (WatchedCard reader = new WatchedCard(SimulatedCard.create())) {
        Run.of(reader.with("read", "--can=123456", "--file=dg2", "--read-size", size)).exits(0);
        assertEquals((portrait + size - 1) / size, count(reader, "0CB0"));
      }
    }
    for (String size : List.of("0", "-1", "65536", "many")) {
      Run.of("read", "--sim=default", "--can=123456", "--read-size", size).exits(2);
    }
  }

  @Test
  void sendsNoExtendedCommandToAShortReader() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.BUFFER_32K_ANNOUNCED).build();
    try (WatchedCard reader = new WatchedCard(card)) {
      Run.of(reader.with("read", "--can=123456", "--short-apdus", "--read-size=999")).exits(0);
      assertEquals(0, count(reader, ".{8}00.{4}"));
    }
  }

  @Test
  void namesAChipWithoutAccessControlAndReadsItOnRequest() throws IOException {
    String command = "read --sim=default --quirk=no-access-control --mrz-file=- ";
    Run refused = Run.by(ScriptedUser.piping(MRZ), (Object[]) (command + "--allow-bac").split(" "));
    assertTrue(refused.exits(34).err().contains("it has no access control"), refused.err());

    Path trace = folder.resolve("trace");
    Object[] allowed = {
      "read",
      "--sim=default",
      "--quirk=no-access-control",
      "--can=123456",
      "--allow-unprotected",
      "--json",
      "--trace",
      trace
    };
    Run run = Run.of(allowed).exits(0);
    assertEquals("none", run.text("protocol"));
    assertEquals("QUILLFEATHER", run.text("document", "surname"));
    assertFalse(Files.readString(trace).contains("5155494C4C"), "the trace holds the name");
  }

  private static Object[] withPin(String quirk, String option) {
    return new Object[] {"read", "--sim=default", "--pin-file=-", quirk, option};
  }

  private static long count(WatchedCard reader, String start) {
    return reader.commands.stream().filter(it -> it.matches("(" + start + ").*")).count();
  }
}
