package eid.pace.cli.internal.card;

import eid.pace.BoundedTransport;
import eid.pace.CardAccess;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Step;
import eid.pace.cli.internal.output.Report;
import eid.pace.cli.internal.trace.TraceWriter;
import eid.pace.document.internal.session.LengthProbe;
import java.io.IOException;

/** The link to a card, wherever it is. Each command passes the run's effects and its trace. */
public final class Connection implements BoundedTransport, AutoCloseable {
  /** ISO/IEC 7816-4 without extended length: 255 bytes of data out, and 256 back. */
  private static final int SHORT_COMMAND = 261;

  private static final int SHORT_RESPONSE = 258;

  private final Wire wire;
  private final boolean shortOnly;
  private final TraceWriter trace;
  private final CardEffects effects;
  private final Report report;
  private PaceOptions options;
  private CardAccess cardAccess;
  private boolean lostAtProbe;

  /** The trace may be null. */
  public Connection(
      Wire wire, boolean shortOnly, TraceWriter trace, CardEffects effects, Report report) {
    this.wire = wire;
    this.shortOnly = shortOnly;
    this.trace = trace;
    this.effects = effects;
    this.report = report;
    options = PaceOptions.defaults().withListener(this::stepStarted);
    effects.connected(wire.hasPinPad());
    if (trace != null) {
      trace.connected(wire.place(), wire.atr());
    }
  }

  /** What every handshake on this link must start from, so that its steps are known. */
  public PaceOptions options() {
    return options;
  }

  public boolean hasPinPad() {
    return wire.hasPinPad();
  }

  /** Whether the user has declared that, or the link is known to have no extended length. */
  public boolean isShortOnly() {
    return maxCommandLength() <= SHORT_COMMAND;
  }

  /** Reads EF.CardAccess once. The options then have it, wherever the card is moved later. */
  public CardAccess cardAccess() throws PaceException {
    if (cardAccess == null) {
      stepStarted(Step.READ_CARD_ACCESS);
      cardAccess = CardAccess.read(this);
      options = options.withCardAccess(cardAccess);
    }
    return cardAccess;
  }

  /** Names, in the trace, a step that the library does not report. */
  public void step(String name) {
    if (trace != null) {
      trace.step(name);
    }
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    effects.requireRunning();
    lostAtProbe |= LengthProbe.isExtendedProbe(command);
    byte[] response =
        trace == null
            ? wire.transport().transmit(command)
            : trace.exchange(wire.transport(), command);
    lostAtProbe = false;
    return response;
  }

  /** Whether no answer has come since the probe for extended length, which precedes a password. */
  public boolean wasLostAtProbe() {
    return lostAtProbe;
  }

  @Override
  public int maxCommandLength() {
    return Math.min(
        wire.transport().maxCommandLength(), shortOnly ? SHORT_COMMAND : Integer.MAX_VALUE);
  }

  @Override
  public int maxResponseLength() {
    return Math.min(
        wire.transport().maxResponseLength(), shortOnly ? SHORT_RESPONSE : Integer.MAX_VALUE);
  }

  /** Only warns: a PIN that has been changed must not be reported as a failure. */
  @Override
  public void close() {
    try {
      wire.resource().close();
    } catch (IOException e) {
      report.remark("pace: warning: the card was not reset, so remove it. " + e.getMessage());
    }
  }

  private void stepStarted(Step step) {
    effects.stepStarted(step);
    if (trace != null) {
      trace.stepStarted(step);
    }
  }
}
