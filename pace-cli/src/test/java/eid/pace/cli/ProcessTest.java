package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: signals, pipes, the locale, the heap and a full disk. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it needs Linux's shell, devices and signals")
@Timeout(300)
class ProcessTest {
  private static final String PACE =
      "'%s/bin/java' -Xmx64m -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp \"$PACE_CLASSES\" eid.pace.cli.Pace"
          .formatted(System.getProperty("java.home"));
  private static final String CHANGE = "pin change --pin-file pin --new-pin-file new";

  /** Descriptor 4 becomes a pipe whose reader has gone. */
  private static final String CLOSED_PIPE = "mkfifo fifo; exec 3<>fifo 4>fifo 3<&-; rm fifo; ";

  @TempDir private Path folder;
  @TempDir private Path streams;

  @ParameterizedTest
  @CsvSource({
    "read --pin-file pin, 1086.*, a try may have been spent, tryMayBeSpent",
    CHANGE + ", 0C2C.*, the PIN may have been changed, pinMayBeChanged",
    "pin unblock --puk-file puk --skip-status-check, 0C2C.*, PUK may have been spent, pukUseMayBeSpent",
    "read --pin-file pin --out . --file dg1 --file dg2, 0CB010.*, '', ''",
    "verify --pin-file pin --trust new, 0CB0.*, '', ''"
  })
  void aSignalSaysWhatMayHaveHappened(String command, String stuckAt, String words, String member)
      throws Exception {
    CountDownLatch stuck = new CountDownLatch(1);
    WatchedCard.Meddler hang =
        (apdu, response) -> {
          if (apdu.matches(stuckAt)) {
            stuck.countDown();
            new CountDownLatch(1).await();
          }
          return response;
        };
    try (WatchedCard reader = new WatchedCard(SimulatedCard.create(), hang)) {
      Process pace = start("exec " + pace(reader, command + " --json --trace trace"));
      stuck.await();
      pace.toHandle().destroy();
      Run run = finish(pace).exits(143);
      assertTrue(run.err().contains(words), run.err());
      assertEquals(words.isEmpty(), !run.err().contains("may have been"), run.err());
      assertEquals("interrupted", run.text("error", "cause"));
      for (String risk : List.of("tryMayBeSpent", "pinMayBeChanged", "pukUseMayBeSpent")) {
        assertEquals(risk.equals(member), run.json("error", risk).getAsBoolean(), risk);
      }
      assertTrue(Files.readString(folder.resolve("trace")).endsWith(" interrupted\n"));
      assertEquals(List.of("new", "pin", "puk", "trace"), Run.namesIn(folder));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {" >&4", " --json >/dev/full"})
  void aChangeThatCannotBePrintedIsStillTold(String output) throws Exception {
    try (WatchedCard reader = new WatchedCard(SimulatedCard.create())) {
      Run run = finish(start(CLOSED_PIPE + pace(reader, CHANGE) + output)).exits(3);
      assertEquals("111222", reader.card.pin());
      assertTrue(run.err().contains("the PIN may have been changed"), run.err());
      assertTrue(run.err().contains("do not run this again"), run.err());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"read --sim default --can 123456 --file dg2", "seed 0123456789"})
  void aClosedPipeEndsTheRunQuietlyAndAFullDeviceDoesNot(String command) throws Exception {
    String pace = PACE + " " + command;
    assertFalse(finish(start(CLOSED_PIPE + pace + " >&4")).exits(141).err().contains("pace:"));
    assertTrue(finish(start(pace + " >/dev/full")).exits(3).err().contains("Cannot write"));
  }

  @Test
  void aFullDiskLeavesTheOldFilesWhole() throws Exception {
    Path portrait = Files.writeString(folder.resolve("portrait.jpg"), "old");
    Path trace = Files.writeString(folder.resolve("trace"), "old");
    String read = " read --sim default --can 123456 --out . --trace trace --force";
    Run run = finish(start("ulimit -f 8; " + PACE + read)).exits(3);
    assertFalse(run.out().contains("saved"), run.out());
    assertEquals("oldold", Files.readString(portrait) + Files.readString(trace));
    assertEquals(List.of("new", "pin", "portrait.jpg", "puk", "trace"), Run.namesIn(folder));
  }

  @Test
  void aTraceDoesNotReplaceTheFileBehindStandardInput() throws Exception {
    finish(start(PACE + " read --sim default --pin-file - --trace pin --force <pin")).exits(3);
    assertEquals("654321\n", Files.readString(folder.resolve("pin")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cd $odd; %s --out out", "%s --trace $odd/trace"})
  void aNameThatTheLocaleCannotExpressIsRefused(String script) throws Exception {
    String setUp = "export LC_ALL=C; odd=$(printf '\\303\\226zel'); mkdir $odd; (";
    String read = script.formatted(PACE + " read --sim default --can 123456");
    Run run = finish(start(setUp + read + "); status=$?; rmdir $odd; exit $status")).exits(2);
    assertTrue(run.err().contains("LC_ALL=C,"), run.err());
    assertEquals(List.of("new", "pin", "puk"), Run.namesIn(folder));
  }

  @Test
  void theLargestFilesAsJsonFitInASmallHeap() throws Exception {
    byte[] largest = new byte[4 << 20];
    ByteBuffer.wrap(largest).put((byte) 0x6B).put((byte) 0x84).putInt(largest.length - 6);
    SimulatedCard.Builder card =
        SimulatedCard.builder().file(0x010B, largest).file(0x010C, largest);
    try (WatchedCard reader = new WatchedCard(card.build())) {
      Run run = finish(start(pace(reader, "read --can 123456 --file dg11 --file dg12 --json")));
      assertTrue(Cards.HEX.formatHex(largest).equals(run.exits(0).text("files", "1", "hex")));
    }
  }

  private static String pace(WatchedCard reader, String arguments) {
    return PACE + " " + arguments + " " + reader.with()[0];
  }

  private Process start(String script) throws IOException {
    Files.writeString(folder.resolve("pin"), "654321\n");
    Files.writeString(folder.resolve("new"), "111222\n");
    Files.writeString(folder.resolve("puk"), "9876543210\n");
    ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", script).directory(folder.toFile());
    shell.environment().put("PACE_CLASSES", System.getProperty("java.class.path"));
    return shell
        .redirectOutput(streams.resolve("out").toFile())
        .redirectError(streams.resolve("err").toFile())
        .start();
  }

  private Run finish(Process process) throws IOException, InterruptedException {
    return new Run(
        process.waitFor(),
        Files.readString(streams.resolve("out")),
        Files.readString(streams.resolve("err")));
  }
}
