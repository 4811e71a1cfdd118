package eid.pace.cli.internal.output;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import picocli.CommandLine;

/**
 * A command's result: lines as they come, or one JSON object at the end. Either way, what was found
 * before a failure is not lost.
 */
public final class Report {
  public static final String JSON_OPTION = "--json";
  private static final int FORMAT_VERSION = 1;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean asJson;
  private final JsonObject json = new JsonObject();

  public Report(CommandLine command, boolean asJson) {
    this.out = command.getOut();
    this.err = command.getErr();
    this.asJson = asJson;
    json.addProperty("formatVersion", FORMAT_VERSION);
  }

  /** The object that {@code --json} prints. */
  public JsonObject json() {
    return json;
  }

  /** A line of the result for people. */
  public void line(String text) {
    if (!asJson) {
      out.println(SafeText.forTerminal(text));
      out.flush();
    }
  }

  public void row(String label, String value) {
    line(String.format("%-16s %s", label, value).stripTrailing());
  }

  /** A remark on standard error, which is no part of the result. */
  public void remark(String text) {
    err.println(SafeText.forTerminal(text));
    err.flush();
  }

  public void finishWith(JsonObject error) {
    json.add("error", error);
    finish();
  }

  public void finish() {
    if (asJson) {
      GsonBuilder style =
          new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping();
      out.println(SafeText.asciiJson(style.create().toJson(json)));
      out.flush();
    }
  }
}
