package eid.pace.cli.internal.trace;

import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.output.PrivateFiles;
import eid.pace.cli.internal.output.PrivateFiles.Draft;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;

/** The file of {@code --trace}. An old one gives way only to a whole trace of a card. */
public final class TraceFile {
  private final PrivateFiles disk;
  private final Draft draft;
  private final TraceWriter writer;
  private volatile boolean cardSought;
  private volatile boolean cardReached;

  /** Starts the file aside. */
  public TraceFile(PrivateFiles disk, Path target, Function<OutputStream, TraceWriter> writers)
      throws Failure {
    this.disk = disk;
    draft = disk.draft(target);
    try {
      writer = writers.apply(Files.newOutputStream(draft.aside(), StandardOpenOption.WRITE));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot create " + target, e);
    }
  }

  public TraceWriter writer() {
    return writer;
  }

  /** Before this, a failure is the user's own slip, and leaves no trace. */
  public void cardSought() {
    cardSought = true;
  }

  public void cardReached() {
    cardReached = true;
  }

  /** Only warns: a PIN that has been changed must not be reported as a failure. */
  public void finish(String outcome, Report report) {
    boolean whole = writer.finish(outcome);
    if (!cardSought) {
      return;
    }
    if (!cardReached && Files.exists(draft.target())) {
      report.remark("No card was reached, so " + draft.target() + " is left as it was.");
      return;
    }
    try {
      if (!whole) {
        throw new IOException("The disk may be full.");
      }
      draft.sync();
      disk.publish(List.of(draft), List.of());
    } catch (IOException e) {
      report.remark(
          "pace: warning: the trace could not be written in full, and was not saved. "
              + e.getMessage());
    }
  }
}
