package eid.pace.benchmarks;

import eid.pace.benchmarks.document.CommandBenchmark;
import eid.pace.benchmarks.document.DocumentBenchmark;
import eid.pace.benchmarks.document.VerdictsBenchmark;
import eid.pace.benchmarks.handshake.HandshakeBenchmark;
import eid.pace.benchmarks.leakage.LeakageBenchmark;
import eid.pace.benchmarks.paper.StepsBenchmark;
import eid.pace.benchmarks.paper.TapBenchmark;
import eid.pace.benchmarks.paper.VariantsBenchmark;
import eid.pace.benchmarks.providers.ProvidersBenchmark;
import eid.pace.benchmarks.strategies.CountsBenchmark;
import eid.pace.benchmarks.strategies.StrategiesBenchmark;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command behind {@code benchmarks/run}. Each benchmark is one subcommand. */
@Command(
    name = "benchmarks/run",
    synopsisSubcommandLabel = "NAME",
    commandListHeading = "Benchmarks:%n",
    footer = {
      "  m0  The Cortex-M0 port: cycles, energy and memory. The script runs it without Java.",
      "  m4  The same port on the Cortex-M4: cycles by routine, RAM and flash.",
      "  power  A t-test on modelled power traces of that port, with masking and without.",
      "  pairing  Pairings on the Cortex-M0+: cycles, memory and area of three back ends."
    },
    subcommands = {
      DocumentBenchmark.class,
      VerdictsBenchmark.class,
      CommandBenchmark.class,
      HandshakeBenchmark.class,
      ProvidersBenchmark.class,
      StepsBenchmark.class,
      VariantsBenchmark.class,
      TapBenchmark.class,
      EidBenchmark.class,
      CountsBenchmark.class,
      StrategiesBenchmark.class,
      LeakageBenchmark.class,
      SoakBenchmark.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Exits with 0 on success, 1 if a benchmark fails, and 2 on wrong usage. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(Main::explainUsage)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof IOException)) {
                throw failure;
              }
              command.getErr().println(command.getCommandName() + ": " + failure.getMessage());
              return CommandLine.ExitCode.SOFTWARE;
            });
  }

  private static int explainUsage(ParameterException mistake, String[] args) {
    CommandLine command = mistake.getCommandLine();
    if (command.getParent() == null) {
      boolean named = args.length > 0 && !args[0].startsWith("-");
      command
          .getErr()
          .println(named ? "No benchmark is named " + args[0] + "." : "Name a benchmark.");
    } else {
      command.getErr().println(mistake.getMessage());
    }
    command.usage(command.getErr());
    return CommandLine.ExitCode.USAGE;
  }
}
