package eid.pace.cli.internal.trace;

import eid.pace.cli.internal.input.Encodings;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a trace of any version line by line, however an editor or a mail program has saved it. */
public final class TraceReader {
  /** Three characters for each byte of the longest APDU, should someone have spaced them. */
  private static final int MAX_LINE = 200_000;

  private static final Pattern FIRST_LINE =
      Pattern.compile("[\\s\\p{Z}\\p{Cf}]*+" + TraceWriter.MAGIC + "\\h++(\\d{1,6})\\b");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");
  private static final Pattern ENTRY = Pattern.compile("([<>!]|[a-z]+(?= )) ?(.*)");

  /** One line: its first word or sign, and the rest. */
  record Entry(String key, String text) {}

  private final Reader in;
  private int lineNumber;
  private boolean afterReturn;
  private boolean atEnd;

  TraceReader(InputStream file) throws IOException {
    InputStream bytes = new BufferedInputStream(file);
    bytes.mark(2);
    byte[] start = bytes.readNBytes(2);
    bytes.reset();
    in = new BufferedReader(new InputStreamReader(bytes, Encodings.of(start, start.length)));
  }

  /** Whether this is the start of a trace. */
  public static boolean isTrace(String text) {
    return FIRST_LINE.matcher(text).lookingAt();
  }

  /** Reads the first line. */
  int version() throws IOException {
    Matcher first = FIRST_LINE.matcher(Objects.requireNonNullElse(nextLine(), ""));
    if (!first.matches()) {
      throw new IOException(
          "it does not start with '%s' and a version. Vector files are for 'pace replay'"
              .formatted(TraceWriter.MAGIC));
    }
    int version = Integer.parseInt(first.group(1));
    if (version < 1 || version > TraceWriter.VERSION) {
      throw new IOException(
          "its format is version %d, and this release reads 1 to %d"
              .formatted(version, TraceWriter.VERSION));
    }
    return version;
  }

  /** Null at the end. */
  Entry next() throws IOException {
    String line = nextLine();
    if (line == null) {
      return null;
    }
    Matcher entry = ENTRY.matcher(line);
    if (!entry.matches()) {
      throw damaged();
    }
    return new Entry(entry.group(1), entry.group(2));
  }

  IOException damaged() {
    return new IOException(
        "line " + lineNumber + " is no line of a trace. It may have been cut or wrapped");
  }

  private String nextLine() throws IOException {
    while (!atEnd) {
      String line = BLANKS.matcher(readLine()).replaceAll(" ").strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        return line;
      }
    }
    return null;
  }

  /** {@link BufferedReader#readLine} has no limit. */
  private String readLine() throws IOException {
    lineNumber++;
    StringBuilder line = new StringBuilder();
    int next = in.read();
    if (afterReturn && next == '\n') {
      next = in.read();
    }
    for (; next >= 0 && next != '\n' && next != '\r'; next = in.read()) {
      if (line.append((char) next).length() > MAX_LINE) {
        throw new IOException("line " + lineNumber + " is longer than any line of a trace");
      }
    }
    afterReturn = next == '\r';
    atEnd = next < 0;
    return line.toString();
  }
}
