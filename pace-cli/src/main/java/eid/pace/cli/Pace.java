package eid.pace.cli;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.commands.PaceCommand;
import eid.pace.cli.internal.input.TerminalUser;

/** The {@code pace} command as a process. */
final class Pace {
  private Pace() {}

  public static void main(String[] args) {
    // The JDK's own GET RESPONSE keeps the command's class byte, which cards refuse in a chain or
    // under secure messaging. The library collects long answers itself.
    System.getProperties().putIfAbsent("sun.security.smartcardio.t0GetResponse", "false");
    System.getProperties().putIfAbsent("sun.security.smartcardio.t1GetResponse", "false");
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> System.err.println("pace: internal error: " + error));
    int exitCode = PaceCommand.commandLine(new TerminalUser()).execute(args);
    if (exitCode == 0 && System.out.checkError()) {
      System.err.println("pace: Cannot write the result to standard output.");
      exitCode = Cause.LOCAL_FILE.exitCode();
    }
    System.exit(exitCode);
  }
}
