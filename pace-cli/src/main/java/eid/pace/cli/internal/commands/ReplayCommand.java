package eid.pace.cli.internal.commands;

import eid.pace.Algorithms;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.cli.internal.replay.Replay;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "replay",
    description = {
      "Runs the terminal on the secrets in vector files, and compares all that it computes.",
      "Exits with 0 only if every file matches. test-vectors/README.md defines the format."
    },
    footer = {"%nExample:", "  pace replay test-vectors/*.properties"})
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private AlgorithmOptions algorithmOptions;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "A vector file.")
  private List<Path> files;

  @Override
  public Integer call() throws IOException {
    Algorithms algorithms = algorithmOptions.algorithms();
    PrintWriter out = spec.commandLine().getOut();
    int matches = 0;
    for (Path file : files) {
      try {
        out.printf("ok     %s: %s%n", file, Replay.run(file, algorithms));
        matches++;
      } catch (IOException e) {
        out.printf("FAILED %s: %s%n", file, e.getMessage());
      }
    }
    out.printf("%d of %d match%n", matches, files.size());
    return matches == files.size() ? 0 : Cause.FAILURE.exitCode();
  }
}
