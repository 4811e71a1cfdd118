package eid.pace.cli.internal.trace;

import eid.pace.CardTransport;
import eid.pace.Step;
import eid.pace.StepListener;
import eid.pace.cli.internal.output.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/**
 * Writes down what crosses the wire, below secure messaging. Any thread may use it.
 *
 * <p>Any cryptogram or MAC of a BAC session allows an offline search for the MRZ. So where BAC is
 * allowed, messages wait until the protocol is known, and only PACE releases their bodies. After
 * PACE in a reader with a PIN pad the wire carries plain data, so their bodies are left out too.
 */
public final class TraceWriter implements StepListener {
  static final String MAGIC = "pace-trace";
  static final int VERSION = 2;

  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int HEADER = 4;
  private static final int STATUS_WORD = 2;

  private enum Detail {
    UNDECIDED,
    BYTES,
    OUTLINE
  }

  private record Line(String bytes, String outline) {}

  private final PrintWriter out;
  private final List<Line> waiting = new ArrayList<>();
  private final long started = System.nanoTime();
  private Detail detail;

  /** The command is only its name: its arguments may hold a CAN or a holder's name. */
  public TraceWriter(OutputStream file, boolean bacAllowed, String program, String command) {
    // A PrintWriter keeps its errors, so a full disk cannot break off a handshake.
    out = new PrintWriter(file, false, StandardCharsets.US_ASCII);
    detail = bacAllowed ? Detail.UNDECIDED : Detail.BYTES;
    note(MAGIC, String.valueOf(VERSION));
    note("program", program);
    note("system", "Java " + Runtime.version() + " on " + System.getProperty("os.name"));
    note("command", command);
  }

  /** A run connects again after a question. An empty ATR is left out. */
  public void connected(String reader, String atr) {
    note("reader", reader);
    if (!atr.isEmpty()) {
      note("atr", atr);
    }
  }

  public void step(String name) {
    note("step", millisSince(started) + " " + name);
  }

  @Override
  public synchronized void stepStarted(Step step) {
    if (step == Step.BAC || step == Step.PACE_IN_READER) {
      decide(Detail.OUTLINE);
    } else if (step == Step.SET_AT && detail == Detail.UNDECIDED) {
      decide(Detail.BYTES);
    }
    step(step.toString());
  }

  public byte[] exchange(CardTransport wire, byte[] command) throws IOException {
    message("> ", command, 0, Math.min(HEADER, command.length));
    long sent = System.nanoTime();
    byte[] response = null;
    try {
      response = wire.transmit(command);
      return response;
    } finally {
      String took = millisSince(sent);
      if (response == null) {
        note("!", "no response");
      } else {
        message("< ", response, Math.max(0, response.length - STATUS_WORD), response.length);
      }
      note("took", took);
    }
  }

  public void error(String message, List<String> cures) {
    note("error", message);
    cures.forEach(cure -> note("cure", cure));
  }

  /** Closes the file, and returns whether all of it was written. */
  public synchronized boolean finish(String outcome) {
    note("end", millisSince(started) + " " + outcome);
    decide(Detail.OUTLINE);
    out.close();
    return !out.checkError();
  }

  private void message(String direction, byte[] message, int outlineStart, int outlineEnd) {
    String outline = HEX.formatHex(message, outlineStart, outlineEnd);
    add(
        new Line(
            direction + HEX.formatHex(message),
            direction + outline + " (" + message.length + " bytes)"));
  }

  private void note(String key, String text) {
    String line = key + " " + SafeText.ascii(SafeText.forTerminal(text));
    add(new Line(line, line));
  }

  private synchronized void add(Line line) {
    if (detail == Detail.UNDECIDED) {
      waiting.add(line);
    } else {
      out.print((detail == Detail.BYTES ? line.bytes() : line.outline()) + '\n');
    }
  }

  private void decide(Detail decided) {
    detail = decided;
    waiting.forEach(this::add);
    waiting.clear();
  }

  private static String millisSince(long nanoTime) {
    return String.format(Locale.ROOT, "%.1f", (System.nanoTime() - nanoTime) / 1e6);
  }
}
