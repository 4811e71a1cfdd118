package eid.pace.cli.internal.card;

import eid.pace.cli.internal.input.Keypad;
import eid.pace.cli.internal.output.Report;
import eid.pace.desktop.PcscException;
import eid.pace.desktop.PcscTransport;
import eid.pace.desktop.PinPad;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** The connections of one run to a PC/SC reader. */
final class ReaderAccess implements Keypad {
  private final String name;
  private final int timeoutSeconds;
  private final Report report;

  /** Null until a card has been reached. */
  private PcscTransport latest;

  private volatile PinPad pad;

  /** An empty name stands for any reader. */
  ReaderAccess(String name, int timeoutSeconds, Report report) {
    this.name = name;
    this.timeoutSeconds = timeoutSeconds;
    this.report = report;
  }

  Wire open() throws IOException {
    latest = connect();
    try {
      pad = latest.pinPad().orElse(null);
    } catch (IOException e) {
      latest.close();
      throw e;
    }
    String atr = HexFormat.of().withUpperCase().formatHex(latest.atr());
    return new Wire(latest, latest, latest.readerName(), atr, pad != null);
  }

  @Override
  public Optional<PinPad> find() throws IOException {
    if (latest == null && anyReaderHasPinPad()) {
      open().resource().close();
    }
    return current();
  }

  @Override
  public Optional<PinPad> current() {
    return Optional.ofNullable(pad);
  }

  /** The result is out by now, so a failure is only a warning. */
  void awaitRemoval() {
    try {
      if (latest != null && !latest.awaitRemoval(Duration.ZERO)) {
        report.remark("Take the card away.");
        latest.awaitRemoval(ChronoUnit.FOREVER.getDuration());
      }
    } catch (IOException e) {
      report.remark("pace: warning: cannot wait for the card's removal. " + e.getMessage());
    }
  }

  /** A failure is left to the connection, which may wait through it. */
  private boolean anyReaderHasPinPad() {
    String part = name.toLowerCase(Locale.ROOT);
    try {
      return PcscTransport.readers().stream()
          .filter(reader -> reader.toLowerCase(Locale.ROOT).contains(part))
          .anyMatch(ReaderAccess::showsPinPad);
    } catch (IOException noService) {
      return false;
    }
  }

  private static boolean showsPinPad(String reader) {
    try {
      return PcscTransport.hasPinPad(reader);
    } catch (IOException heldOrGone) {
      return false;
    }
  }

  private PcscTransport connect() throws IOException {
    try {
      return PcscTransport.connect(name, Duration.ZERO);
    } catch (PcscException e) {
      if (timeoutSeconds == 0 || !e.isTemporary()) {
        throw e;
      }
      report.remark(e.getMessage() + " Waiting up to " + timeoutSeconds + " s.");
      return PcscTransport.connect(name, Duration.ofSeconds(timeoutSeconds));
    }
  }
}
