package eid.pace.benchmarks.providers;

import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.support.Jmh;
import eid.pace.benchmarks.support.Report;
import eid.pace.benchmarks.support.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The paper's Table 10, and the symmetric work beside it. */
@Command(
    name = "providers",
    description = "Field, point and symmetric operations on each provider (Table 10).")
public final class ProvidersBenchmark implements Callable<Integer> {
  @Mixin Report report;
  @Mixin FlexiProviderJar jar;

  @Option(
      names = "--only",
      paramLabel = "TEXT",
      split = ",",
      arity = "1..*",
      description = "Measure only the rows whose name contains one of these, such as point or aes.")
  List<String> only = List.of("");

  @Option(names = "--thorough", description = "Measure four times as long, for a slow JIT.")
  boolean thorough;

  @Override
  public Integer call() throws IOException {
    jar.check();
    Table table =
        new Table(
            "operation",
            "built_in_ns",
            "bouncy_castle_ns",
            "flexiprovider_ns",
            "jca_ns",
            "paper_bouncy_castle_ms",
            "paper_flexiprovider_ms");
    int rows = addArithmetic(table) + addSymmetric(table);
    if (rows == 0) {
      throw new IOException("no row's name contains " + String.join(" or ", only));
    }
    report.print(table);
    report.note("brainpoolP256r1. JMH's best iteration, with a new JVM for each figure.");
    report.note("Point Mult is each library's own, on a point it has not seen; only the built-in");
    report.note(
        "one takes constant time. Point Addition adds an affine point to a projective one.");
    report.note("The built-in field forms no unreduced product, and reduces no sum.");
    report.note("paper: Table 10, on the Nokia 6212.");
    jar.noteIfAbsent(report);
    report.note(Report.platform());
    return 0;
  }

  private int addArithmetic(Table table) throws IOException {
    int rows = 0;
    for (Operation operation : Operation.values()) {
      if (begin(operation.title)) {
        List<Object> row = new ArrayList<>(List.of(operation.title));
        for (Column column : Column.values()) {
          if (column == Column.FLEXIPROVIDER && !jar.isPresent()) {
            row.add(FlexiProviderJar.SKIPPED);
          } else {
            boolean exists = column.prepare(operation, jar.path()) != null;
            row.add(exists ? measure(column, operation) : null);
          }
        }
        row.add(operation.paperBouncyCastle);
        row.add(operation.paperFlexiProvider);
        table.add(row.toArray());
        rows++;
      }
    }
    return rows;
  }

  private int addSymmetric(Table table) throws IOException {
    int rows = 0;
    for (SymmetricOperation operation : SymmetricOperation.values()) {
      if (begin(operation.title)) {
        List<Object> row = new ArrayList<>(List.of(operation.title));
        for (Column column : Column.values()) {
          row.add(column.prepare(operation) != null ? measure(column, operation) : null);
        }
        row.add(null);
        row.add(null);
        table.add(row.toArray());
        rows++;
      }
    }
    return rows;
  }

  /** Tells whether the row is wanted, and announces it if so. */
  private boolean begin(String title) {
    boolean wanted =
        only.stream()
            .anyMatch(
                text -> title.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)));
    if (wanted) {
      report.progress(title);
    }
    return wanted;
  }

  private String measure(Column column, Enum<?> operation) throws IOException {
    // Only the best iteration counts, so those that warm the JVM up need not be set apart.
    int iterations = operation == Operation.POINT_MULTIPLY ? 24 : 7;
    ChainedOptionsBuilder options =
        Jmh.options(TimedOperation.class, report.quick())
            .warmupIterations(0)
            .measurementIterations(thorough ? 4 * iterations : iterations)
            .measurementTime(TimeValue.milliseconds(report.quick() ? 50 : 130))
            .param("column", column.name())
            .param("symmetric", String.valueOf(operation instanceof SymmetricOperation))
            .param("operation", operation.name())
            .param("flexiProviderJar", jar.path());
    return Table.decimal(Jmh.nanos(Jmh.run(options).iterator().next()), 1);
  }
}
