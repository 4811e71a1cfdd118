package eid.pace.cli.internal.output;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** What a run may write, as a {@code @Mixin}. */
public final class OutputOptions {
  @Option(
      names = "--trace",
      order = 80,
      paramLabel = "FILE",
      description = "Writes the wire exchange for a bug report: no secret, nothing decrypted.")
  private Path traceFile;

  @Option(
      names = "--force",
      order = 81,
      description = "Replaces output files that exist, and removes those of another document.")
  private boolean force;

  /** Null if no trace is wanted. */
  public Path traceFile() {
    return traceFile;
  }

  public PrivateFiles files(FileRoles roles) {
    return new PrivateFiles(force, roles);
  }
}
