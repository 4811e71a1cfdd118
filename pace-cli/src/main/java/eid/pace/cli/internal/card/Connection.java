package eid.pace.cli.internal.card;

import eid.pace.BoundedTransport;
import eid.pace.PaceOptions;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;

/** The link to a card, wherever it is, with its trace. */
public final class Connection implements BoundedTransport, AutoCloseable {
  private final Wire wire;
  private final Trace trace;
  private final PaceOptions options;
  private final Report report;

  public Connection(Wire wire, Trace trace, boolean bacAllowed, Report report) {
    this.wire = wire;
    this.trace = trace;
    this.options = PaceOptions.defaults().withBacAllowed(bacAllowed).withListener(trace);
    this.report = report;
  }

  /** What every handshake on this link must start from, so that the trace learns of BAC. */
  public PaceOptions options() {
    return options;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    return trace == null
        ? wire.transport().transmit(command)
        : trace.exchange(wire.transport(), command);
  }

  @Override
  public int maxCommandLength() {
    return wire.transport().maxCommandLength();
  }

  @Override
  public int maxResponseLength() {
    return wire.transport().maxResponseLength();
  }

  /** Only warns: a PIN that has been changed must not be reported as a failure. */
  @Override
  public void close() {
    if (trace != null && !trace.finish()) {
      report.remark("pace: warning: the trace could not be written in full.");
    }
    try {
      wire.resource().close();
    } catch (IOException e) {
      report.remark("pace: warning: the card was not reset, so remove it. " + e.getMessage());
    }
  }
}
