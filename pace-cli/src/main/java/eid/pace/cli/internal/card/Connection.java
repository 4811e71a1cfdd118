package eid.pace.cli.internal.card;

import eid.pace.BoundedTransport;
import eid.pace.PaceOptions;
import eid.pace.cli.internal.output.Report;
import eid.pace.sim.SimulatedCard;
import java.io.Closeable;
import java.io.IOException;

/** The link to a card, wherever it is, with its trace. */
public final class Connection implements BoundedTransport, AutoCloseable {
  /** A transport that knows its limits and must be closed. */
  record Wire(BoundedTransport transport, Closeable resource) {
    static <T extends BoundedTransport & Closeable> Wire of(T transport) {
      return new Wire(transport, transport);
    }

    static Wire to(SimulatedCard card) {
      return new Wire(new Simulated(card), card::reset);
    }
  }

  private record Simulated(SimulatedCard card) implements BoundedTransport {
    private static final int LONGEST_APDU = 0xFFFF;

    @Override
    public byte[] transmit(byte[] command) {
      return card.transmit(command);
    }

    @Override
    public int maxCommandLength() {
      return LONGEST_APDU;
    }

    @Override
    public int maxResponseLength() {
      return LONGEST_APDU;
    }
  }

  private final Wire wire;
  private final Trace trace;
  private final PaceOptions options;
  private final Report report;

  Connection(Wire wire, Trace trace, boolean bacAllowed, Report report) {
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
