package eid.pace.benchmarks.leakage;

import eid.pace.Algorithms;
import eid.pace.benchmarks.leakage.Experiment.Secrets;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Statistics;
import eid.pace.benchmarks.support.Table;
import eid.pace.provider.DomainParameters;
import eid.pace.strategy.WindowNaf;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A fixed-against-random timing test of the default path, in the manner of dudect. */
@Command(
    name = "leakage",
    description =
        "Welch's t of fixed against random secrets. Fails if the default path is flagged, or w-NAF is not.")
public final class LeakageBenchmark implements Callable<Integer> {
  /** The usual bound of leakage assessment. Chance passes it once in 150,000 single tests. */
  private static final double THRESHOLD = 4.5;

  private static final int MIN_SAMPLES = 600;
  private static final int MAX_WARM_UP = 10_000;

  @Spec CommandSpec command;
  @Mixin Report report;

  @Option(
      names = "--samples",
      description = "Key agreements for each path (default: 300000, or 18000 with --quick).")
  Integer samples;

  @Option(names = "--group", description = "A standardized group (default: ${DEFAULT-VALUE}).")
  String groupName = "brainpoolP256r1";

  /** What takes the timings. A test puts invented ones here. */
  Stopwatch stopwatch = this::measure;

  private final Table table =
      new Table(
          "path",
          "fixed_secrets",
          "fixed_samples",
          "random_samples",
          "median_us",
          "difference_ns",
          "resolution_ns",
          "t",
          "flagged");

  @Override
  public Integer call() {
    int count = samples != null ? samples : report.quick() ? 18_000 : 300_000;
    if (count < MIN_SAMPLES) {
      throw new ParameterException(
          command.commandLine(), "--samples must be at least " + MIN_SAMPLES + ".");
    }
    DomainParameters group = group();
    Algorithms defaults = Algorithms.defaults();
    // The default goes first, so that it is compiled as in an app that has no other strategy.
    boolean defaultFlagged = isFlagged("default", defaults, group, count);
    boolean controlFlagged =
        isFlagged("wnaf-5", defaults.withVariableBase(new WindowNaf(5)), group, count);
    report.print(table);
    report.note(
        "%s. A row shows the crop with the largest |t|, and is flagged above %s: at a difference beyond the resolution."
            .formatted(group.name(), THRESHOLD));
    report.note(Report.platform());
    if (defaultFlagged) {
      report.progress("The default path's time depends on its secrets.");
    }
    if (!controlFlagged) {
      report.progress(
          "The control was not flagged, so this run proves nothing. Take more samples.");
    }
    return defaultFlagged || !controlFlagged ? 1 : 0;
  }

  private boolean isFlagged(String path, Algorithms algorithms, DomainParameters group, int count) {
    Map<Secrets, double[]> times = stopwatch.measure(path, algorithms, group, count);
    double[] random = times.get(Secrets.RANDOM);
    boolean anyFlagged = false;
    for (Secrets secrets : List.of(Secrets.SPARSE, Secrets.TYPICAL)) {
      double[] fixed = times.get(secrets);
      Welch test = Welch.worstCrop(fixed, random);
      boolean flagged = Math.abs(test.t()) > THRESHOLD;
      anyFlagged |= flagged;
      table.add(
          path,
          secrets.name().toLowerCase(Locale.ROOT),
          fixed.length,
          random.length,
          Table.decimal(Statistics.median(Arrays.stream(fixed)) / 1000, 1),
          Math.round(test.difference()),
          Math.round(THRESHOLD * test.standardError()),
          Table.decimal(test.t(), 1),
          flagged ? "yes" : "no");
    }
    return anyFlagged;
  }

  private Map<Secrets, double[]> measure(
      String path, Algorithms algorithms, DomainParameters group, int count) {
    Experiment experiment = new Experiment(algorithms, group);
    report.progress("Warming up " + path);
    experiment.measure(Math.min(count / 3, MAX_WARM_UP), done -> {});
    return experiment.measure(
        count, done -> report.progress("Timed %s: %d of %d".formatted(path, done, count)));
  }

  private DomainParameters group() {
    List<DomainParameters> groups =
        IntStream.range(0, 32)
            .filter(DomainParameters::isStandardized)
            .mapToObj(DomainParameters::standardized)
            .toList();
    return groups.stream()
        .filter(group -> group.name().equalsIgnoreCase(groupName))
        .findFirst()
        .orElseThrow(
            () ->
                new ParameterException(
                    command.commandLine(),
                    "No group is named "
                        + groupName
                        + ". There are "
                        + groups.stream().map(DomainParameters::name).toList()));
  }

  interface Stopwatch {
    Map<Secrets, double[]> measure(
        String path, Algorithms algorithms, DomainParameters group, int count);
  }
}
