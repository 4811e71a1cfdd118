package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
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
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
  @Test
  void demoShowsEachStepAndTheFile() {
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
  }

  @Test
  @Timeout(120)
  void simulateServesACardOverTcp() throws Exception {
    PipedWriter pipe = new PipedWriter();
    BufferedReader out = new BufferedReader(new PipedReader(pipe));
    Thread server =
        new Thread(
            () ->
                Pace.commandLine()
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
