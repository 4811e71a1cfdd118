package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.card.CardOptions;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.Trace;
import eid.pace.cli.internal.output.OutputOptions;
import eid.pace.cli.internal.output.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;

/** A command that talks to a card. */
abstract class CardCommand extends ReportingCommand {
  @Mixin private CardOptions card;
  @Mixin private OutputOptions output;

  /** Runs once the options of the card and the trace are known to be right. */
  abstract void useCard() throws IOException;

  @Override
  final void run() throws IOException {
    card.check();
    if (output.traceFile() != null) {
      files().requireFree(output.traceFile());
    }
    useCard();
  }

  final PrivateFiles files() {
    return output.files();
  }

  final Connection connect() throws IOException {
    return connect(false);
  }

  final Connection connect(boolean bacAllowed) throws IOException {
    Path traceFile = output.traceFile();
    Trace trace = traceFile == null ? null : new Trace(files().create(traceFile), bacAllowed);
    try {
      return new Connection(card.open(report()), trace, bacAllowed, report());
    } catch (IOException e) {
      if (trace != null) {
        trace.finish();
      }
      throw e;
    }
  }
}
