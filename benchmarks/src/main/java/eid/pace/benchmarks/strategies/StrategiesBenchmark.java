package eid.pace.benchmarks.strategies;

import eid.pace.benchmarks.support.Jmh;
import eid.pace.benchmarks.support.Only;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.benchmarks.user.UserJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

/** Times every strategy at several table sizes, on the built-in provider and the user's. */
@Command(name = "strategies", description = "Time against table size, by strategy.")
public final class StrategiesBenchmark implements Callable<Integer> {
  private static final TimeValue SHARED_JVM_ITERATION = TimeValue.milliseconds(12);
  private static final int QUICK_ROUNDS = 6;
  private static final int ROUNDS = 3;

  @Spec CommandSpec command;
  @Mixin Report report;
  @Mixin Only only;
  @Mixin UserJars jars;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      arity = "0..1",
      fallbackValue = "docs/strategies.svg",
      description = "Also draw the results as SVG (default: ${FALLBACK-VALUE}).")
  Path plotFile;

  @Override
  public Integer call() throws IOException {
    checkPlotFile();
    Map<Entrant, Family> lines = choose(jars.loadChecked());
    Map<Entrant, Double> nanos = fastestIterations(lines.keySet());
    Table table = new Table("kind", "algorithm", "table_points", "microseconds");
    StrategyPlot plot = new StrategyPlot();
    lines.forEach(
        (entrant, line) -> {
          long points = Counts.of(entrant, 20).points();
          double micros = nanos.get(entrant) / 1000;
          String kind = entrant.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
          table.add(kind, entrant.label(), points, Table.decimal(micros, 1));
          // A strategy without any table still holds its point.
          plot.add(line, Math.max(points, 1), micros);
        });
    report.print(table);
    report.note(
        Workload.CURVE.name()
            + ", the built-in provider unless another is named, lasting tables built ahead, fastest iteration.");
    report.note(Report.platform());
    if (plotFile != null) {
      Files.writeString(plotFile, plot.toSvg());
      report.progress("Wrote " + plotFile);
    }
    return 0;
  }

  private void checkPlotFile() {
    if (plotFile != null && !Files.isDirectory(plotFile.toAbsolutePath().resolveSibling("."))) {
      throw new ParameterException(
          command.commandLine(), "The folder of " + plotFile + " does not exist.");
    }
  }

  /** The rows that the user wants, each with its line in the plot. */
  private Map<Entrant, Family> choose(List<UserClass> classes) {
    List<Family> families = new ArrayList<>(Family.ALL);
    families.addAll(Entrant.familiesOf(classes));
    Map<Entrant, Family> all = new LinkedHashMap<>();
    for (String provider : Entrant.providers(classes)) {
      for (Family family : families) {
        Family line =
            new Family(family.kind(), Entrant.label(family.shape(), provider), family.names());
        family.names().forEach(name -> all.put(new Entrant(family.kind(), name, provider), line));
      }
    }
    only.check(
        all.keySet().stream().flatMap(entrant -> entrant.names().stream()).toList(),
        all.values().stream().map(Family::shape).distinct().toList());
    all.keySet().removeIf(entrant -> entrant.names().stream().noneMatch(only::includes));
    return all;
  }

  /**
   * Neighbouring widths differ by a few percent, and other load can only add time. So the
   * strategies take turns, and each is judged by its fastest iteration.
   */
  private Map<Entrant, Double> fastestIterations(Set<Entrant> entrants) throws IOException {
    Map<Entrant, Double> nanos = new HashMap<>();
    int rounds = report.quick() ? QUICK_ROUNDS : ROUNDS;
    for (int round = 1; round <= rounds; round++) {
      report.progress("Round %d of %d".formatted(round, rounds));
      for (Entrant entrant : entrants) {
        for (RunResult result : Jmh.run(options(entrant))) {
          nanos.merge(entrant, Jmh.nanos(result), Math::min);
        }
      }
    }
    return nanos;
  }

  private ChainedOptionsBuilder options(Entrant entrant) {
    ChainedOptionsBuilder options =
        Jmh.options(TimedWorkload.class, true)
            .param("kind", entrant.kind().name())
            .param("name", entrant.strategy())
            .param("provider", entrant.provider());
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
