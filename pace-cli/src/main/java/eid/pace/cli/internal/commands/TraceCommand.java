package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.Report;
import eid.pace.cli.internal.trace.Explanation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "trace",
    description = "Explains in words a trace that --trace has written.",
    footer = {
      "%nExamples:",
      "  pace trace trace.txt",
      "  pace read --sim default --can 111111 --trace trace.txt    makes one"
    })
final class TraceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The trace, from this release or an earlier one.")
  private Path file;

  @Override
  public Integer call() throws Failure {
    try (InputStream in = Files.newInputStream(file)) {
      Explanation.print(in, new Report(spec.commandLine(), false));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot read the trace " + file, e);
    }
    return 0;
  }
}
