package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.input.User;
import eid.pace.cli.internal.output.Report;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Ends a failed command with its cause, its cure and its exit code, and never a stack trace. */
final class Errors {
  private Errors() {}

  /** For the commands that have no JSON, and touch no card. */
  static int ofExecution(Exception thrown, CommandLine command, ParseResult unused) {
    return print(new Report(command, false), Problem.of(thrown), List.of());
  }

  static int ofUsage(ParameterException mistake, String[] arguments) {
    CommandLine command = mistake.getCommandLine();
    Problem problem = Problem.ofUsage(UsageMessage.of(mistake, arguments));
    // Parsing may have stopped before it came to the flag.
    Report report = new Report(command, List.of(arguments).contains(Report.JSON_OPTION));
    String help = "See '" + command.getCommandSpec().qualifiedName() + " --help'.";
    print(report, problem, List.of(help));
    report.finishWith(problem.json());
    return Cause.USAGE.exitCode();
  }

  /** For a command that did its work, but could not print the result. */
  static int ofLostResult(Report report, User user, CardEffects effects, CommandSpec command) {
    if (user.readsThroughPipe() && effects.confirmation() == null) {
      return Cause.CLOSED_PIPE.exitCode();
    }
    Failure lost = new Failure(Cause.LOCAL_FILE, "Cannot write the result to standard output.");
    Problem problem = Problem.of(lost, effects);
    return print(report, problem, Cures.of(problem, effects, command));
  }

  /** Returns the exit code. */
  static int print(Report report, Problem problem, List<String> cures) {
    report.remark("pace: " + problem.message());
    cures.forEach(report::remark);
    return problem.cause().exitCode();
  }
}
