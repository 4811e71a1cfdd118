package eid.pace.benchmarks.strategies;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** From the command line to the output. No test here judges a time. */
class StrategiesBenchmarkTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final CommandLine command =
      new CommandLine(new StrategiesBenchmark())
          .setOut(new PrintWriter(out, true))
          .setErr(new PrintWriter(err, true));

  @Test
  void timesTheChosenStrategy() {
    assertEquals(0, command.execute("--quick", "--csv", "--only=jsf"), err.toString());
    assertTrue(
        out.toString().matches("kind,algorithm,table_points,microseconds\nsum,jsf,4,[0-9.]+\n"),
        out.toString());
  }

  @Test
  void eachLineOfThePlotGoesFromSmallTablesToLarge() {
    for (Family family : Family.ALL) {
      List<Long> sizes =
          family.names().stream().map(name -> Counts.of(family.kind(), name, 1).points()).toList();
      assertEquals(sizes.stream().sorted().distinct().toList(), sizes, family.shape());
    }
  }

  @Test
  void badOptionsAreRefusedBeforeAnyTiming(@TempDir Path folder) {
    assertEquals(2, command.execute("--plot", folder.resolve("missing/plot.svg").toString()));
    assertTrue(err.toString().contains("does not exist"), err.toString());
    assertEquals(2, command.execute("--only=ladder"));
    assertTrue(err.toString().contains("wnaf-W"), err.toString());
    assertEquals("", out.toString());
  }
}
