package eid.pace.benchmarks.leakage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Algorithms;
import eid.pace.benchmarks.leakage.Experiment.Secrets;
import eid.pace.provider.DomainParameters;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The statistics and the verdict, on invented timings. No test here judges a real time. */
class LeakageTest {
  private final Random random = new Random(7);
  private final StringWriter err = new StringWriter();
  private final LeakageBenchmark benchmark = new LeakageBenchmark();
  private final CommandLine command =
      new CommandLine(benchmark)
          .setOut(new PrintWriter(new StringWriter()))
          .setErr(new PrintWriter(err, true));

  @Test
  void welchWeighsEachVarianceByItsOwnSampleSize() {
    // Means 2 and 7, variances 1 and 20/3.
    Welch test = Welch.of(new double[] {1, 2, 3}, new double[] {4, 6, 8, 10});
    assertEquals(-5 / Math.sqrt(1.0 / 3 + 5.0 / 3), test.t(), 1e-12);
  }

  @Test
  void croppingFindsALeakUnderALongTail() {
    double[] leaky = timings(30);
    double[] plain = timings(0);
    assertTrue(Math.abs(Welch.of(leaky, plain).t()) < 4.5);
    assertTrue(Welch.worstCrop(leaky, plain).t() > 4.5);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 50, 0, ''",
    "50, 50, 1, depends on its secrets",
    "0, 0, 1, control was not flagged"
  })
  void passesOnlyIfTheControlAloneIsFlagged(
      int defaultLeak, int controlLeak, int status, String why) {
    benchmark.stopwatch =
        (path, algorithms, group, count) ->
            Map.of(
                Secrets.SPARSE, timings(0),
                Secrets.TYPICAL, timings(path.equals("default") ? defaultLeak : controlLeak),
                Secrets.RANDOM, timings(0));
    assertEquals(status, command.execute(), err.toString());
    assertTrue(err.toString().contains(why), err.toString());
  }

  @Test
  void everyClassIsRunOnCurvesAndModularGroups() {
    for (int id : new int[] {0, 8}) {
      Map<Secrets, double[]> times =
          new Experiment(Algorithms.defaults(), DomainParameters.standardized(id))
              .measure(90, done -> {});
      assertEquals(90, times.values().stream().mapToInt(values -> values.length).sum());
      assertTrue(times.values().stream().allMatch(values -> values.length > 0));
    }
  }

  @Test
  void badOptionsAreExplained() {
    assertEquals(2, command.execute("--samples=5"));
    assertTrue(err.toString().contains("at least 600"), err.toString());
    assertEquals(2, command.execute("--quick", "--samples=600", "--group=P-255"));
    assertTrue(err.toString().contains("P-521"), err.toString());
  }

  /** One in fifty is interrupted. */
  private double[] timings(double leak) {
    return DoubleStream.generate(
            () -> 10_000 + leak + 100 * random.nextGaussian() + (random.nextInt(50) == 0 ? 1e6 : 0))
        .limit(5000)
        .toArray();
  }
}
