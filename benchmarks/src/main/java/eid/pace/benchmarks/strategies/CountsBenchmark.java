package eid.pace.benchmarks.strategies;

import static eid.pace.benchmarks.strategies.Kind.FIXED_BASE;
import static eid.pace.benchmarks.strategies.Kind.SUM;
import static eid.pace.benchmarks.strategies.Kind.VARIABLE_BASE;

import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Counts group operations while each strategy runs, beside Tables 1, 3, 4 and 6 of the paper. */
@Command(
    name = "counts",
    description =
        "Mean additions, doublings and stored points of each strategy, beside the paper's.")
public final class CountsBenchmark implements Runnable {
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

  @Override
  public void run() {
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
    for (Row row : ROWS) {
      if (!report.quick()) {
        report.progress("Counting " + row.name());
      }
      Counts counts = Counts.of(row.kind(), row.name(), runs);
      table.add(
          row.name(),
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
                    row.name(),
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
            + ". docs/strategies.md explains the gaps.");
  }

  /** A strategy and the paper's figures for it, which are null where it has none. */
  private record Row(Kind kind, String name, Integer additions, Integer doublings, Integer points) {
    Row(Kind kind, String name) {
      this(kind, name, null, null, null);
    }
  }
}
