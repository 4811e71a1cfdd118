package eid.pace.cli.internal.output;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine;

/**
 * A command's result: lines as they come, or one JSON object. Either way, what was found before a
 * failure is not lost. Once it is finished, by whichever thread, it prints no more.
 */
public final class Report {
  public static final String JSON_OPTION = "--json";
  private static final int FORMAT_VERSION = 1;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean asJson;
  private JsonObject pending = new JsonObject();
  private JsonStream stream;
  private volatile boolean finished;

  public Report(CommandLine command, boolean asJson) {
    this.out = command.getOut();
    this.err = command.getErr();
    this.asJson = asJson;
  }

  /** The members that {@code --json} has yet to print. */
  public JsonObject json() {
    return pending;
  }

  /** A line of the result for people. */
  public void line(String text) {
    if (!asJson && !finished) {
      out.println(SafeText.forTerminal(text));
      out.flush();
    }
  }

  public void row(String label, String value) {
    line(String.format("%-16s %s", label, value).stripTrailing());
  }

  /** Whether the result is JSON, so that lines go nowhere. */
  public boolean isJson() {
    return asJson;
  }

  /** A remark on standard error, which is no part of the result. */
  public void remark(String text) {
    err.println(SafeText.forTerminal(text));
    err.flush();
  }

  /** Prints the members so far, and opens a list whose items may be too large to keep. */
  public synchronized void startList(String name) {
    print(
        json -> {
          json.members(pending);
          json.startList(name);
        });
    pending = new JsonObject();
  }

  /** Prints the next item of that list. */
  public synchronized void item(JsonObject item) {
    print(json -> json.item(item));
  }

  /** Whether some of the result could not be written. */
  public boolean isLost() {
    // picocli's writer wraps System.out, which keeps its errors to itself.
    return out.checkError() || System.out.checkError();
  }

  public void finish() {
    finish(pending);
  }

  public void finishWith(JsonObject error) {
    pending.add("error", error);
    finish(pending);
  }

  /** For another thread, which must not touch the members that the command is still building. */
  public void breakOffWith(JsonObject error) {
    JsonObject last = new JsonObject();
    last.add("error", error);
    finish(last);
  }

  private synchronized void finish(JsonObject last) {
    print(
        json -> {
          json.members(last);
          json.end();
        });
    finished = true;
  }

  private interface Piece {
    void writeTo(JsonStream json) throws IOException;
  }

  private void print(Piece piece) {
    if (!asJson || finished) {
      return;
    }
    try {
      if (stream == null) {
        JsonObject version = new JsonObject();
        version.addProperty("formatVersion", FORMAT_VERSION);
        stream = new JsonStream(out);
        stream.members(version);
      }
      piece.writeTo(stream);
    } catch (IOException e) {
      throw new AssertionError("a PrintWriter keeps its errors", e);
    }
  }
}
