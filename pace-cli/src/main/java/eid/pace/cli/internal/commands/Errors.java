package eid.pace.cli.internal.commands;

import com.google.gson.JsonObject;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.WrongPasswordException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.Report;
import eid.pace.cli.internal.output.SafeText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Ends a failed command with its cause, its cure and its exit code, and never a stack trace. */
final class Errors {
  private Errors() {}

  static int ofExecution(Exception problem, CommandLine command, ParseResult unused) {
    JsonObject error = json(problem, message(problem));
    print(command, error, cure(problem));
    if (command.getCommand() instanceof ReportingCommand reporting) {
      reporting.report().finishWith(error);
    }
    return Cause.of(problem).exitCode();
  }

  static int ofUsage(ParameterException mistake, String[] arguments) {
    CommandLine command = mistake.getCommandLine();
    JsonObject error = json(mistake, UsageMessage.of(mistake, arguments));
    print(command, error, "See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    // Parsing may have stopped before it came to the flag.
    if (List.of(arguments).contains(Report.JSON_OPTION)) {
      new Report(command, true).finishWith(error);
    }
    return Cause.USAGE.exitCode();
  }

  static JsonObject json(Exception problem, String message) {
    JsonObject error = new JsonObject();
    error.addProperty("cause", Cause.of(problem).toString());
    error.addProperty("exitCode", Cause.of(problem).exitCode());
    error.addProperty("message", message);
    Throwable origin = problem instanceof Failure ? problem.getCause() : problem;
    PaceException card = origin instanceof PaceException fromCard ? fromCard : null;
    boolean hasStatus = card != null && card.statusWord() != PaceException.NO_STATUS;
    error.addProperty(
        "statusWord",
        hasStatus ? HexFormat.of().withUpperCase().toHexDigits((short) card.statusWord()) : null);
    error.addProperty("tryMayBeSpent", card != null && card.tryMayBeSpent());
    error.addProperty(
        "triesLeft",
        card instanceof WrongPasswordException wrong && wrong.triesLeft() >= 0
            ? Integer.valueOf(wrong.triesLeft())
            : null);
    return error;
  }

  private static void print(CommandLine command, JsonObject error, String cure) {
    PrintWriter err = command.getErr();
    err.println("pace: " + SafeText.forTerminal(error.get("message").getAsString()));
    if (!cure.isEmpty()) {
      err.println(cure);
    }
    err.flush();
  }

  private static String message(Exception problem) {
    if (problem instanceof LinkLostException lost) {
      // The library names the transport's exception class, which helps only a programmer.
      Throwable transport = lost.getCause();
      return lost.getMessage().replace(transport.getClass().getName() + ": ", "");
    }
    boolean explained =
        problem instanceof IOException || problem instanceof IllegalArgumentException;
    return explained && problem.getMessage() != null
        ? problem.getMessage()
        : "internal error: " + problem;
  }

  private static String cure(Exception problem) {
    if (problem instanceof PaceException card && card.tryMayBeSpent()) {
      return "Before you try again, see 'pace pin status', which spends no try.";
    }
    return switch (Cause.of(problem)) {
      case SUSPENDED -> "'pace pin resume' spends the PIN's last try, with the CAN.";
      case BLOCKED -> "'pace pin unblock' restores a PIN. A used-up PUK is a case for the issuer.";
      case DEACTIVATED -> "Only the card's issuer can switch it on.";
      case NO_PACE -> "An older passport may open with 'pace read --allow-bac' and its MRZ.";
      case LINK_LOST, SESSION_LOST -> "Present the card again, and keep it still.";
      case SEVERAL_CARDS -> "Choose with --reader NAME.";
      case NO_SERVICE -> "This needs no reader: pace read --sim default --can 123456";
      default -> "";
    };
  }
}
