package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.card.CardOptions;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.card.Wire;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.output.FileRoles;
import eid.pace.cli.internal.output.OutputOptions;
import eid.pace.cli.internal.output.PrivateFiles;
import eid.pace.cli.internal.trace.TraceFile;
import eid.pace.cli.internal.trace.TraceWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;

/** A command that talks to a card, and may write files. */
abstract class CardCommand extends ReportingCommand {
  static final String OUT_OPTION = "--out";
  private static final String TRACE_OPTION = "--trace";

  @Mixin private CardOptions card;
  @Mixin private OutputOptions output;

  private volatile PrivateFiles disk;
  private volatile TraceFile trace;

  /** Finds the command's own mistakes, and makes its folder, in which the trace may lie. */
  void prepare() throws IOException {}

  /** Gets every password first, and only then calls {@link #connect}. */
  abstract void useCard(Passwords passwords) throws IOException;

  /** Whether the trace must reckon with BAC. */
  boolean allowsBac() {
    return false;
  }

  @Override
  final void run() throws IOException {
    card.check();
    Map<String, Path> inputs = inputFiles();
    Passwords.requireOneReaderOfInput(user(), inputs);
    FileRoles roles = new FileRoles();
    inputs.forEach(roles::add);
    protectListedFiles(roles);
    disk = output.files(roles);
    if (output.traceFile() != null) {
      disk.reserve(TRACE_OPTION, output.traceFile());
    }
    prepare();
    if (output.traceFile() != null) {
      String program = spec().root().version()[0];
      trace =
          new TraceFile(
              disk,
              output.traceFile(),
              file -> new TraceWriter(file, allowsBac(), program, spec().qualifiedName()));
    }
    try (Passwords passwords = new Passwords(user(), card.keypad(report()), report()::remark)) {
      useCard(passwords);
    }
  }

  final PrivateFiles disk() {
    return disk;
  }

  final boolean isSimulated() {
    return card.isSimulated();
  }

  final boolean isShortOnly() {
    return card.isShortOnly();
  }

  /** Waits for the card, and holds it until the connection is closed. */
  final Connection connect() throws IOException {
    if (trace == null) {
      return new Connection(card.open(report()), isShortOnly(), null, effects(), report());
    }
    trace.cardSought();
    Wire wire = card.open(report());
    trace.cardReached();
    return new Connection(wire, isShortOnly(), trace.writer(), effects(), report());
  }

  /** As {@link #connect()}, and then goes to where the card keeps its PINs. */
  final Connection connect(PinOptions pin) throws IOException {
    Connection link = connect();
    try {
      pin.enterApplication(link);
      return link;
    } catch (IOException | RuntimeException e) {
      link.close();
      throw e;
    }
  }

  @Override
  final void cleanUp(Problem problem, List<String> cures) {
    if (trace != null) {
      if (problem != null) {
        // The name of a folder may be its holder's.
        boolean local = problem.cause() == Cause.LOCAL_FILE;
        trace.writer().error(local ? "A file on the computer failed." : problem.message(), cures);
      }
      trace.finish(problem == null ? "success" : problem.cause().toString(), report());
    }
    if (disk != null) {
      disk.close().forEach(file -> report().remark("pace: warning: cannot remove " + file));
    }
  }

  @Override
  final void linger() {
    card.awaitRemoval();
  }

  /** An option with several paths, such as --trust, names only inputs. */
  private void protectListedFiles(FileRoles roles) {
    for (OptionSpec option : spec().commandLine().getParseResult().matchedOptions()) {
      Object value = option.getValue();
      if (value instanceof List<?> values) {
        for (Object item : values) {
          if (item instanceof Path file) {
            roles.add(option.longestName(), file);
          }
        }
      }
    }
  }

  /** Every path among the options is an input, unless it is known as an output. */
  private Map<String, Path> inputFiles() {
    Map<String, Path> inputs = new LinkedHashMap<>();
    for (OptionSpec option : spec().commandLine().getParseResult().matchedOptions()) {
      String name = option.longestName();
      Object value = option.getValue();
      if (value instanceof Path file && !name.equals(OUT_OPTION) && !name.equals(TRACE_OPTION)) {
        inputs.put(name, file);
      }
    }
    return inputs;
  }
}
