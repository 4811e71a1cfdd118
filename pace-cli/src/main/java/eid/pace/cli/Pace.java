package eid.pace.cli;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code pace} command. */
@Command(
    name = "pace",
    description = "Opens identity cards and passports with PACE.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Pace.Version.class,
    subcommands = {DemoCommand.class, SimulateCommand.class, ReplayCommand.class})
final class Pace {
  static final int FAILURE = 1;

  private Pace() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Pace())
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              boolean explained =
                  exception instanceof IOException || exception instanceof IllegalArgumentException;
              command
                  .getErr()
                  .println(
                      "pace: "
                          + (explained ? exception.getMessage() : "internal error: " + exception));
              return FAILURE;
            });
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"pace " + Pace.class.getPackage().getImplementationVersion()};
    }
  }
}
