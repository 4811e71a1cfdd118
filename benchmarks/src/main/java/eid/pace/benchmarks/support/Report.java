package eid.pace.benchmarks.support;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options and the output that all benchmarks share, as a picocli {@code @Mixin}. Standard
 * output gets the results; under {@code --csv} it gets nothing else.
 */
public final class Report {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(names = "--csv", description = "Print CSV instead of a table.")
  boolean csv;

  @Option(names = "--quick", description = "Measure less, and end within a minute.")
  boolean quick;

  /** Tells whether the user prefers a short run to a precise one. */
  public boolean quick() {
    return quick;
  }

  /** Prints the results. */
  public void print(Table table) {
    PrintWriter out = command.commandLine().getOut();
    out.print(csv ? table.toCsv() : table.toText());
    out.flush();
  }

  /** Prints a line that explains the results: with the table, or on standard error beside CSV. */
  public void note(String line) {
    (csv ? command.commandLine().getErr() : command.commandLine().getOut()).println(line);
  }

  /** Prints a line on standard error. */
  public void progress(String line) {
    command.commandLine().getErr().println(line);
  }

  /** Describes the JVM and the machine, which every timing depends on. */
  public static String platform() {
    return "%s %s, %s %s, %d processors"
        .formatted(
            System.getProperty("java.vm.name"),
            System.getProperty("java.version"),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors());
  }
}
