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
    scope = ScopeType.INHERIT,
    versionProvider = Pace.Version.class,
    subcommands = {
      ReadersCommand.class,
      ReadCommand.class,
      DemoCommand.class,
      SimulateCommand.class,
      SeedCommand.class,
      ReplayCommand.class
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
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return commandLine(new TerminalUser());
  }

  static CommandLine commandLine(User user) {
    return new CommandLine(new Pace(user))
        .setExpandAtFiles(false)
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
