package eid.pace.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code pace} command. */
@Command(
    name = "pace",
    description = "Opens identity cards and passports with PACE.",
    mixinStandardHelpOptions = true,
    abbreviateSynopsis = true,
    sortOptions = false,
    scope = ScopeType.INHERIT,
    versionProvider = Pace.Version.class,
    subcommands = {
      ReadersCommand.class,
      InfoCommand.class,
      ReadCommand.class,
      PinCommand.class,
      DemoCommand.class,
      SimulateCommand.class,
      SeedCommand.class,
      ReplayCommand.class,
      CompletionCommand.class
    })
final class Pace {
  private final User user;

  private Pace(User user) {
    this.user = user;
  }

  public static void main(String[] args) {
    // The JDK's own GET RESPONSE keeps the command's class byte, which cards refuse in a chain or
    // under secure messaging. The library collects long answers itself.
    System.getProperties().putIfAbsent("sun.security.smartcardio.t0GetResponse", "false");
    System.getProperties().putIfAbsent("sun.security.smartcardio.t1GetResponse", "false");
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> System.err.println("pace: internal error: " + error));
    int exitCode = commandLine().execute(args);
    if (exitCode == 0 && System.out.checkError()) {
      System.err.println("pace: Cannot write the result to standard output.");
      exitCode = Cause.LOCAL_FILE.exitCode();
    }
    System.exit(exitCode);
  }

  static CommandLine commandLine() {
    return commandLine(new TerminalUser());
  }

  static CommandLine commandLine(User user) {
    CommandLine pace = new CommandLine(new Pace(user));
    // Not in the annotation, from which every subcommand would inherit them.
    pace.getCommandSpec()
        .usageMessage()
        .exitCodeListHeading("%nExit codes:%n")
        .exitCodeList(Cause.legend())
        .footer(
            "%nExamples:",
            "  pace read --sim default --can 123456    needs no reader",
            "  pace info                               what the card in the reader offers",
            "  pace read --out passport                asks for the password",
            "  pace read --help");
    return pace.setExpandAtFiles(false)
        .setParameterExceptionHandler(Errors::ofUsage)
        .setExecutionExceptionHandler(Errors::ofExecution);
  }

  User user() {
    return user;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"pace " + Pace.class.getPackage().getImplementationVersion()};
    }
  }
}
