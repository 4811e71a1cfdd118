package eid.pace.benchmarks.strategies;

import static eid.pace.benchmarks.strategies.Kind.FIXED_BASE;
import static eid.pace.benchmarks.strategies.Kind.SUM;
import static eid.pace.benchmarks.strategies.Kind.VARIABLE_BASE;

import eid.pace.benchmarks.support.Only;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.benchmarks.user.UserJars;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Counts group operations while each strategy runs, beside Tables 1, 3, 4 and 6 of the paper. */
@Command(
    name = "counts",
    description =
        "Mean additions, doublings and stored points of each strategy, beside the paper's.")
public final class CountsBenchmark implements Callable<Integer> {
  private static final List<Row> ROWS =
      List.of(
          new Row(VARIABLE_BASE, "binary", 128, 256, 0),
          new Row(VARIABLE_BASE, "naf", 85, 256, 0),
          new Row(VARIABLE_BASE, "wnaf-5", 50, 257, 7),
          new Row(VARIABLE_BASE, "sliding-naf-5", 50, 257, 10),
          new Row(FIXED_BASE, "fixed-binary", 128, 0, 256),
          new Row(FIXED_BASE, "fixed-window-4", 77, 0, 64),
          new Row(FIXED_BASE, "fixed-window-naf-5", 71, 0, 52),
          new Row(FIXED_BASE, "lim-lee-4-1", 64, 63, 15),
          new Row(FIXED_BASE, "lim-lee-4-2", 64, 31, 30),
          new Row(FIXED_BASE, "lim-lee-5-1", 51, 50, 31),
          new Row(FIXED_BASE, "lim-lee-5-2", 51, 25, 62),
          new Row(SUM, "simultaneous-2", 128, 256, 15),
          new Row(SUM, "simultaneous-sliding-2", 118, 256, 12),
          new Row(SUM, "jsf", 129, 255, 3),
          new Row(SUM, "interleaved-5", 99, 258, 16),
          new Row(SUM, "interleaved-5-short", 78, 258, 16),
          new Row(VARIABLE_BASE, "multibase-5"),
          new Row(SUM, "interleaved-stored-8-5"),
          new Row(SUM, "illc-128-5"),
          new Row(VARIABLE_BASE, "constant-time-window-5"),
          new Row(FIXED_BASE, "constant-time-comb-6-4"),
          new Row(SUM, "constant-time-interleaved-6-4-5"));

  @Mixin Report report;
  @Mixin Only only;
  @Mixin UserJars jars;

  @Override
  public Integer call() throws IOException {
    Map<Entrant, Row> chosen = choose(jars.loadChecked());
    int runs = report.quick() ? 200 : 2000;
    Table table =
        new Table(
            "algorithm",
            "additions",
            "doublings",
            "points",
            "paper_additions",
            "paper_doublings",
            "paper_points");
    List<String> notes = new ArrayList<>();
    for (Entrant entrant : chosen.keySet()) {
      Row row = chosen.get(entrant);
      if (!report.quick()) {
        report.progress("Counting " + entrant.label());
      }
      Counts counts = Counts.of(entrant, runs);
      table.add(
          entrant.label(),
          Table.decimal(counts.additions(), 1),
          Table.decimal(counts.doublings(), 1),
          // Table 1 leaves out the point that is multiplied. The other tables count theirs.
          counts.points() - (row.kind() == VARIABLE_BASE ? 1 : 0),
          row.additions(),
          row.doublings(),
          row.points());
      if (counts.triplings() + counts.quintuplings() > 0) {
        notes.add(
            "%s also takes %s triplings and %s quintuplings."
                .formatted(
                    entrant.label(),
                    Table.decimal(counts.triplings(), 1),
                    Table.decimal(counts.quintuplings(), 1)));
      }
    }
    report.print(table);
    notes.forEach(report::note);
    report.note(
        "Means of "
            + runs
            + " runs on "
            + Workload.CURVE.name()
            + ". benchmarks/NOTES.md explains the gaps.");
    return 0;
  }

  private Map<Entrant, Row> choose(List<UserClass> classes) {
    List<Row> rows = new ArrayList<>(ROWS);
    Entrant.familiesOf(classes).forEach(one -> rows.add(new Row(one.kind(), one.names().get(0))));
    Map<Entrant, Row> all = new LinkedHashMap<>();
    for (String provider : Entrant.providers(classes)) {
      rows.forEach(row -> all.put(new Entrant(row.kind(), row.name(), provider), row));
    }
    List<String> names = all.keySet().stream().flatMap(e -> e.names().stream()).distinct().toList();
    only.check(names, names);
    all.keySet().removeIf(entrant -> entrant.names().stream().noneMatch(only::includes));
    return all;
  }

  /** A strategy and the paper's figures for it, which are null where it has none. */
  private record Row(Kind kind, String name, Integer additions, Integer doublings, Integer points) {
    Row(Kind kind, String name) {
      this(kind, name, null, null, null);
    }
  }
}
