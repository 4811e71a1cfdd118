package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.cli.internal.commands.PaceCommand;
import eid.pace.desktop.TcpTransport;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HexFormat;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
  @Test
  void demoShowsEachStepAndEndsWithAVerdict() {
    Run run = Run.of("demo");
    assertEquals(0, run.exitCode(), run.err());
    assertTrue(run.out().contains("ECDH-GM-AES128 on brainpoolP256r1"));
    assertEquals(
        4,
        run.out()
            .lines()
            .filter(line -> line.matches("GENERAL AUTH.* 1 +[\\d.]+ +[\\d.]+"))
            .count());
    SimulatedCard.create().mrz().lines().forEach(line -> assertTrue(run.out().contains(line)));
    assertTrue(run.out().strip().endsWith("Verdict: genuine"), run.out());
  }

  @Test
  @Timeout(120)
  void simulateServesACardOverTcp() throws Exception {
    PipedWriter pipe = new PipedWriter();
    BufferedReader out = new BufferedReader(new PipedReader(pipe));
    Thread server =
        new Thread(
            () ->
                PaceCommand.commandLine(ScriptedUser.piping(""))
                    .setOut(new PrintWriter(pipe))
                    .execute(
                        "simulate",
                        "--listen",
                        "0",
                        "--profile",
                        "im-only",
                        "--quirk",
                        "short-reads"));
    server.start();
    int port = Integer.parseInt(out.readLine().replaceAll(".*:(\\d+) .*", "$1"));
    try (TcpTransport link = TcpTransport.connect("127.0.0.1", port)) {
      SecureChannel channel =
          new PaceTerminal(new Random(1)::nextBytes).establish(link, Password.can("123456"));
      channel.selectApplication(HexFormat.of().parseHex("A0000002471001"));
      assertArrayEquals(
          SimulatedCard.create(Profile.IM_ONLY).file(0x0101), channel.readFile(0x0101));
    } finally {
      server.interrupt();
      server.join();
    }
  }

  @Test
  @Timeout(120)
  void simulateConnectsToVpcdAndEndsWithIt() throws Exception {
    try (ServerSocket vpcd = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      vpcd.setSoTimeout(60_000);
      CompletableFuture<Run> run =
          CompletableFuture.supplyAsync(() -> Run.of("simulate", "--vpcd", vpcd.getLocalPort()));
      try (Socket card = vpcd.accept()) {
        card.getOutputStream().write(HexFormat.of().parseHex("000104" + "000700a4020c02011c"));
        assertEquals(
            "00053b80800101" + "00029000",
            HexFormat.of().formatHex(card.getInputStream().readNBytes(11)));
      }
      assertTrue(run.get().exits(0).out().startsWith("Connected to vpcd"));
    }
  }

  @Test
  void simulateNamesAPortThatIsTaken() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Run run = Run.of("simulate", "--listen", taken.getLocalPort());
      assertEquals(1, run.exitCode());
      assertTrue(run.err().contains(String.valueOf(taken.getLocalPort())), run.err());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "simulate --listen 70000, 0 to 65535",
    "simulate --listen 0 --profile nope, german-eid",
    "simulate, --vpcd",
    "simulate --listen 0 --vpcd 0, either",
    "info --sim default --reader x, only one",
    "info --tcp 127.0.0.1:0, HOST:PORT",
    "info --sim default --timeout -1, negative",
    "read --sim default, no terminal",
    "read --sim default --pin, --pin-file",
    "read --sim default --can 12, CAN",
    "read --sim default --can 123456 --pin, only one",
    "read --sim default --can 123456 --allow-bac, MRZ",
    "read --sim default --can 123456 --file 1, four hex digits",
    "read --quirk short-reads, --sim",
    "pin, unblock",
    "replay, FILE",
    "nope, nope"
  })
  void explainsWrongUsage(String arguments, String hint) {
    Run run = Run.of((Object[]) arguments.split(" "));
    assertEquals(2, run.exitCode());
    assertTrue(run.err().contains(hint), run.err());
    assertEquals("", run.out());
  }
}
