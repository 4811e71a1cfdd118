package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.input.User;
import eid.pace.cli.internal.output.ProgressBar;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command whose result, and whose failure, can be had as JSON. */
abstract class ReportingCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = Report.JSON_OPTION,
      order = 90,
      description = "Prints the result, or the error, as one JSON object.")
  private boolean json;

  private Report report;

  abstract void run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    run();
    report().finish();
    return 0;
  }

  final Report report() {
    if (report == null) {
      report = new Report(spec.commandLine(), json);
    }
    return report;
  }

  final User user() {
    return ((PaceCommand) spec.root().userObject()).user();
  }

  final ProgressBar progressBar(String label) {
    return new ProgressBar(spec.commandLine().getErr(), label, user().seesProgress());
  }
}
