package eid.pace.cli.internal.card;

import eid.pace.CardTransport;
import eid.pace.Step;
import eid.pace.StepListener;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * Writes down what crosses the wire, below secure messaging.
 *
 * <p>Any cryptogram or MAC of a BAC session allows an offline search for the MRZ. So where BAC is
 * allowed, messages wait until the protocol is known, and only PACE releases their bodies.
 */
public final class Trace implements StepListener {
  private static final String FIRST_LINE = "pace-trace 1";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int HEADER = 4;
  private static final int STATUS_WORD = 2;

  private enum Detail {
    UNDECIDED,
    BYTES,
    OUTLINE
  }

  private record Line(String bytes, String outline) {}

  private final PrintStream out;
  private final List<Line> waiting = new ArrayList<>();
  private Detail detail;

  public Trace(OutputStream file, boolean bacAllowed) {
    // A PrintStream keeps its errors, so a full disk cannot break off a handshake.
    out = new PrintStream(file, true, StandardCharsets.US_ASCII);
    detail = bacAllowed ? Detail.UNDECIDED : Detail.BYTES;
    out.print(FIRST_LINE + '\n');
  }

  byte[] exchange(CardTransport wire, byte[] command) throws IOException {
    add("> ", command, 0, Math.min(HEADER, command.length));
    byte[] response;
    try {
      response = wire.transmit(command);
    } catch (IOException e) {
      add(new Line("! no response", "! no response"));
      throw e;
    }
    add("< ", response, Math.max(0, response.length - STATUS_WORD), response.length);
    return response;
  }

  @Override
  public void stepStarted(Step step) {
    if (step == Step.BAC) {
      decide(Detail.OUTLINE);
    } else if (step == Step.SET_AT && detail == Detail.UNDECIDED) {
      decide(Detail.BYTES);
    }
  }

  /** Closes the file, and returns whether all of it was written. */
  public boolean finish() {
    decide(Detail.OUTLINE);
    out.close();
    return !out.checkError();
  }

  private void add(String direction, byte[] message, int outlineStart, int outlineEnd) {
    String outline = HEX.formatHex(message, outlineStart, outlineEnd);
    add(
        new Line(
            direction + HEX.formatHex(message),
            direction + outline + " (" + message.length + " bytes)"));
  }

  private void add(Line line) {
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
}
