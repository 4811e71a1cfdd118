package eid.pace.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Each benchmark from its command line to its output. No test here judges a time. */
class CommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final CommandLine command =
      Main.commandLine().setOut(new PrintWriter(out, true)).setErr(new PrintWriter(err, true));

  @Test
  void unknownNameListsTheKnownOnes() {
    assertEquals(2, command.execute("handshakes"));
    assertTrue(err.toString().startsWith("No benchmark is named handshakes."), err.toString());
    assertTrue(err.toString().contains("soak"), err.toString());
    assertEquals("", out.toString());
  }

  @Test
  void unknownCurveListsTheKnownOnes() {
    assertEquals(2, command.execute("handshake", "--curves", "P-255"));
    assertTrue(err.toString().contains("brainpoolP256r1"), err.toString());
  }

  @Test
  void handshakeWritesNothingButCsv() {
    int status = command.execute("handshake", "--quick", "--csv", "--curves=p-192", "--modes=cold");
    assertEquals(0, status, err.toString());
    List<String> lines = out.toString().lines().toList();
    assertEquals(2, lines.size(), out.toString());
    assertTrue(lines.get(0).startsWith("curve,mode,ours_ms,jmrtd_ms,bc_ms,"), lines.get(0));
    assertTrue(lines.get(1).matches("P-192,cold(,\\d+\\.\\d+){3},.*"), lines.get(1));
  }

  @Test
  void eidCountsTheCommandsOfEachRead() {
    assertEquals(0, command.execute("eid", "--csv", "--rounds=2"), err.toString());
    assertTrue(out.toString().contains("\nname and age,31,"), out.toString());
  }

  @Test
  void soakSucceedsWithAGoodCard() {
    assertEquals(0, command.execute("soak", "--csv", "--count=20", "--threads=3"), err.toString());
    assertTrue(out.toString().contains("\n20,0,1,3,"), out.toString());
  }

  @Test
  void soakVerifiesDocuments() {
    assertEquals(
        0, command.execute("soak", "--csv", "--count=1", "--documents=25"), err.toString());
    assertTrue(out.toString().matches("(?s).*,25,0,\\d+,\\d+\n"), out.toString());
  }

  @Test
  void verdictsSaysThatThePublicFilesAreAbsent() {
    assertEquals(1, command.execute("verdicts", "--vectors=no-such-folder"));
    assertTrue(err.toString().contains("is absent, so nothing was measured"), err.toString());
  }

  @Test
  void soakCountsFailuresAndFails() {
    SoakBenchmark soak = command.getSubcommands().get("soak").getCommand();
    soak.link = card -> apdu -> new byte[] {0x6F, 0x00};
    assertEquals(1, command.execute("soak", "--csv", "--count=5"));
    assertTrue(out.toString().contains("\n5,5,"), out.toString());
  }
}
