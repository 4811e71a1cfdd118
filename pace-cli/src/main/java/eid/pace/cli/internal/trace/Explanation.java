package eid.pace.cli.internal.trace;

import eid.pace.cli.internal.output.Report;
import eid.pace.cli.internal.trace.TraceReader.Entry;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Retells a trace in words as it is read. Like exchanges in a row share one line. */
public final class Explanation {
  private static final String NO_ANSWER = "no answer";
  private static final Pattern TIMED = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,6})?) ?(.*)");

  private final TraceReader trace;
  private final Report report;
  private final CommandNames names = new CommandNames();

  /** The command that still waits for its response, or null. */
  private Message command;

  private String purpose;

  /** The exchange that is not printed yet, how often it came, and its time or else -1. */
  private String exchange;

  private int repeats;
  private double millis = -1;

  private int commands;
  private String lastExchange;
  private boolean lostOnExtended;
  private boolean ended;

  private Explanation(TraceReader trace, Report report) {
    this.trace = trace;
    this.report = report;
  }

  /** Prints as much as the file allows, and then fails if that was not all. */
  public static void print(InputStream file, Report report) throws IOException {
    new Explanation(new TraceReader(file), report).print();
  }

  private void print() throws IOException {
    int version = trace.version();
    report.row("Trace format", String.valueOf(version));
    try {
      for (Entry entry = trace.next(); entry != null; entry = trace.next()) {
        take(entry);
      }
    } finally {
      flush();
    }
    if (lostOnExtended) {
      report.row("Hint", "The last command had extended length, which some readers cannot carry.");
    }
    if (!ended) {
      report.row("Last exchange", Objects.requireNonNullElse(lastExchange, "none"));
      report.row(
          "Result",
          version == 1 ? "not recorded in format 1" : "unknown: the trace breaks off here");
    }
  }

  private void take(Entry entry) throws IOException {
    switch (entry.key()) {
      case ">" -> sent(message(entry));
      case "<" -> answered(answer(message(entry)));
      case "!" -> answered(NO_ANSWER);
      case "took" -> millis = Math.max(0, millis) + Double.parseDouble(timed(entry).group(1));
      case "step" -> step(timed(entry));
      case "end" -> end(timed(entry));
      case "program" -> row("Written by", entry.text());
      case "system" -> row("System", entry.text());
      case "command" -> row("Command", entry.text());
      case "reader" -> row("Reader", entry.text());
      case "atr" -> row("ATR", entry.text());
      case "error" -> row("Error", entry.text());
      case "cure" -> row("Cure", entry.text());
      default -> row(entry.key(), entry.text());
    }
  }

  private void sent(Message next) {
    if (command != null) {
      flush();
    }
    command = next;
    purpose = names.next(next) + (next.isProtected() ? ", encrypted" : "");
    commands++;
  }

  private String answer(Message response) throws IOException {
    if (command == null) {
      throw trace.damaged();
    }
    String meaning = StatusWords.explain(response.status(), names.provesPassword());
    boolean bare = response.length() == 2 && !response.status().startsWith("61");
    return command.isProtected() && bare
        ? meaning + ", without protection, which ends the channel"
        : meaning;
  }

  private void answered(String answer) throws IOException {
    if (command == null) {
      throw trace.damaged();
    }
    lostOnExtended = answer.equals(NO_ANSWER) && command.isExtended();
    command = null;
    count(purpose + ": " + answer);
  }

  private void count(String next) {
    if (!next.equals(exchange)) {
      printExchange();
    }
    exchange = next;
    lastExchange = next;
    repeats++;
  }

  private void step(Matcher step) {
    row("At " + step.group(1) + " ms", step.group(2));
  }

  private void end(Matcher end) {
    row(
        "Result",
        "%s, after %s ms and %d commands".formatted(end.group(2), end.group(1), commands));
    ended = true;
  }

  private void row(String label, String text) {
    flush();
    report.row(label, text);
  }

  private void flush() {
    if (command != null) {
      command = null;
      count(purpose + ": sent, and no answer is recorded");
    }
    printExchange();
  }

  private void printExchange() {
    if (exchange != null) {
      String times = repeats > 1 ? ", " + repeats + " times" : "";
      String took = millis < 0 ? "" : String.format(Locale.ROOT, ", %.1f ms", millis);
      report.row("", "  " + exchange + times + took);
    }
    exchange = null;
    repeats = 0;
    millis = -1;
  }

  private Message message(Entry entry) throws IOException {
    Message message = Message.parse(entry.text());
    if (message == null) {
      throw trace.damaged();
    }
    return message;
  }

  private Matcher timed(Entry entry) throws IOException {
    Matcher timed = TIMED.matcher(entry.text());
    if (!timed.matches()) {
      throw trace.damaged();
    }
    return timed;
  }
}
