package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.input.User;
import eid.pace.cli.internal.output.ProgressBar;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * A command whose result, and whose failure, can be had as JSON. Every way out passes here: an
 * exception, a signal, and a result that cannot be printed.
 */
abstract class ReportingCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = Report.JSON_OPTION,
      order = 90,
      description = "Prints the result, or the error, as one JSON object.")
  private boolean json;

  private final CardEffects effects = new CardEffects();

  /** Taken by the first to end the command: its own thread, or a signal's. */
  private final AtomicBoolean ending = new AtomicBoolean();

  /** Whether the user has been told of a failure, with all that it may have done. */
  private volatile boolean told;

  private Report report;
  private int resultCode;

  abstract void run() throws IOException;

  /** Finishes the command's files. The problem is null after a success. */
  void cleanUp(Problem problem, List<String> cures) {}

  /** Runs when the result or the error is out. */
  void linger() {}

  @Override
  public final Integer call() {
    int exitCode = runGuarded();
    linger();
    return exitCode;
  }

  private int runGuarded() {
    report = new Report(spec.commandLine(), json);
    SignalGuard guard = new SignalGuard(this::interrupted);
    try {
      Problem problem = attempt();
      if (ending.getAndSet(true)) {
        return Cause.INTERRUPTED.exitCode();
      }
      return problem == null ? succeed() : fail(problem);
    } finally {
      guard.release();
    }
  }

  /** For a result that is bad news, and no error: it is printed as any other, with this code. */
  final void exitWith(Cause cause) {
    resultCode = cause.exitCode();
  }

  final CommandSpec spec() {
    return spec;
  }

  final Report report() {
    return report;
  }

  final CardEffects effects() {
    return effects;
  }

  final User user() {
    return ((PaceCommand) spec.root().userObject()).user();
  }

  final ProgressBar progressBar(String label) {
    return new ProgressBar(spec.commandLine().getErr(), label, user().seesProgress());
  }

  /** Null after a success. Even an error of the JVM must not hide a try that may be spent. */
  private Problem attempt() {
    try {
      run();
      return null;
    } catch (ParameterException mistake) {
      String[] arguments =
          spec.root().commandLine().getParseResult().originalArgs().toArray(String[]::new);
      return Problem.ofUsage(UsageMessage.of(mistake, arguments));
    } catch (IOException | RuntimeException | Error thrown) {
      return Problem.of(thrown, effects);
    }
  }

  private int succeed() {
    cleanUp(null, List.of());
    report.finish();
    return report.isLost() ? Errors.ofLostResult(report, user(), effects, spec) : resultCode;
  }

  private int fail(Problem problem) {
    List<String> cures = Cures.of(problem, effects, spec);
    int exitCode = Errors.print(report, problem, cures);
    told = true;
    cleanUp(problem, cures);
    report.finishWith(problem.json());
    return exitCode;
  }

  private void interrupted() {
    effects.stop();
    boolean first = !ending.getAndSet(true);
    Problem problem = Problem.of(Failure.interrupted(), effects);
    List<String> cures = Cures.of(problem, effects, spec);
    if (!cures.isEmpty() && !told) {
      Errors.print(report, problem, cures);
    }
    if (first) {
      cleanUp(problem, cures);
      report.breakOffWith(problem.json());
    }
  }
}
