package eid.pace.benchmarks.strategies;

import eid.pace.benchmarks.support.Jmh;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Times every strategy at several table sizes, on the built-in provider. */
@Command(name = "strategies", description = "Time against table size, by strategy.")
public final class StrategiesBenchmark implements Callable<Integer> {
  private static final TimeValue SHARED_JVM_ITERATION = TimeValue.milliseconds(12);
  private static final int QUICK_ROUNDS = 6;
  private static final int ROUNDS = 3;

  @Spec CommandSpec command;
  @Mixin Report report;

  @Option(
      names = "--only",
      paramLabel = "PREFIX",
      description = "Only the strategies whose names begin so.")
  String prefix = "";

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      arity = "0..1",
      fallbackValue = "docs/strategies.svg",
      description = "Also draw the results as SVG (default: ${FALLBACK-VALUE}).")
  Path plotFile;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    Map<String, Double> nanos = fastestIterations();
    Table table = new Table("kind", "algorithm", "table_points", "microseconds");
    StrategyPlot plot = new StrategyPlot();
    for (Family family : Family.ALL) {
      for (String name : chosen(family)) {
        long points = Counts.of(family.kind(), name, 20).points();
        double micros = nanos.get(name) / 1000;
        String kind = family.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
        table.add(kind, name, points, Table.decimal(micros, 1));
        plot.add(family, points, micros);
      }
    }
    report.print(table);
    report.note(
        Workload.CURVE.name()
            + ", built-in provider, lasting tables built ahead, fastest iteration.");
    report.note(Report.platform());
    if (plotFile != null) {
      Files.writeString(plotFile, plot.toSvg());
      report.progress("Wrote " + plotFile);
    }
    return 0;
  }

  private void checkOptions() {
    if (Family.ALL.stream().allMatch(family -> chosen(family).isEmpty())) {
      throw new ParameterException(
          command.commandLine(),
          "No strategy begins with "
              + prefix
              + ". There are "
              + Family.ALL.stream().map(Family::shape).toList());
    }
    if (plotFile != null && !Files.isDirectory(plotFile.toAbsolutePath().resolveSibling("."))) {
      throw new ParameterException(
          command.commandLine(), "The folder of " + plotFile + " does not exist.");
    }
  }

  private List<String> chosen(Family family) {
    return family.names().stream().filter(name -> name.startsWith(prefix)).toList();
  }

  /**
   * Neighbouring widths differ by a few percent, and other load can only add time. So the
   * strategies take turns, and each is judged by its fastest iteration.
   */
  private Map<String, Double> fastestIterations() throws IOException {
    Map<String, Double> nanos = new HashMap<>();
    int rounds = report.quick() ? QUICK_ROUNDS : ROUNDS;
    for (int round = 1; round <= rounds; round++) {
      for (Kind kind : Kind.values()) {
        String[] names =
            Family.ALL.stream()
                .filter(family -> family.kind() == kind)
                .flatMap(family -> chosen(family).stream())
                .toArray(String[]::new);
        if (names.length > 0) {
          report.progress("Round %d of %d. %s".formatted(round, rounds, kind.title));
          for (RunResult result : Jmh.run(options(kind, names))) {
            double fastest = result.getPrimaryResult().getStatistics().getMin();
            nanos.merge(result.getParams().getParam("name"), fastest, Math::min);
          }
        }
      }
    }
    return nanos;
  }

  private ChainedOptionsBuilder options(Kind kind, String[] names) {
    ChainedOptionsBuilder options =
        Jmh.options(TimedWorkload.class, true).param("kind", kind.name()).param("name", names);
    if (report.quick()) {
      // All strategies share this JVM, and the early rounds warm it up.
      options
          .forks(0)
          .warmupIterations(0)
          .measurementIterations(5)
          .measurementTime(SHARED_JVM_ITERATION);
    }
    return options;
  }
}
