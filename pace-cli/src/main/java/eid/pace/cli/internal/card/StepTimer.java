package eid.pace.cli.internal.card;

import eid.pace.CardTransport;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A transport that splits the time of each step into the card's and the terminal's. */
public final class StepTimer implements CardTransport {
  private record Row(String step, int commands, long cardNanos, long terminalNanos) {}

  private final CardTransport card;
  private final List<Row> rows = new ArrayList<>();

  private String step;
  private int commands;
  private long started;
  private long cardNanos;

  public StepTimer(CardTransport card) {
    this.card = card;
  }

  @Override
  public byte[] transmit(byte[] command) throws IOException {
    long sent = System.nanoTime();
    byte[] response = card.transmit(command);
    cardNanos += System.nanoTime() - sent;
    commands++;
    return response;
  }

  /** Ends the running step, and starts this one. */
  public void start(String name) {
    stop();
    step = name;
    commands = 0;
    cardNanos = 0;
    started = System.nanoTime();
  }

  public void stop() {
    long elapsed = System.nanoTime() - started;
    if (step != null) {
      rows.add(new Row(step, commands, cardNanos, elapsed - cardNanos));
      step = null;
    }
  }

  public void print(PrintWriter out) {
    out.printf("%-40s %5s %10s %12s%n", "Step", "APDUs", "card ms", "terminal ms");
    rows.forEach(row -> print(out, row));
    print(
        out,
        new Row(
            "Total",
            rows.stream().mapToInt(Row::commands).sum(),
            rows.stream().mapToLong(Row::cardNanos).sum(),
            rows.stream().mapToLong(Row::terminalNanos).sum()));
  }

  private static void print(PrintWriter out, Row row) {
    out.printf(
        Locale.ROOT,
        "%-40s %5d %10.2f %12.2f%n",
        row.step(),
        row.commands(),
        row.cardNanos() / 1e6,
        row.terminalNanos() / 1e6);
  }
}
