package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.output.Report;
import eid.pace.document.Check;
import eid.pace.document.Note;
import eid.pace.document.Verdict;
import eid.pace.document.Verification;
import java.util.Optional;

/** Shows a verdict with its checks and notes, as lines and as JSON. */
final class VerdictRows {
  private static final String COLUMNS = "  %-13s %s: %s";

  private final Report report;

  VerdictRows(Report report) {
    this.report = report;
  }

  /** What gives a verdict its exit code. The two good ones have none. */
  static Optional<Cause> causeOf(Verdict verdict) {
    return switch (verdict) {
      case INVALID -> Optional.of(Cause.INVALID);
      case INCOMPLETE -> Optional.of(Cause.INCOMPLETE);
      case UNKNOWN_ISSUER -> Optional.of(Cause.UNKNOWN_ISSUER);
      case EXPIRED -> Optional.of(Cause.EXPIRED);
      case SIGNED_ONLY, GENUINE -> Optional.empty();
    };
  }

  void show(Verification verification) {
    Verdict verdict = verification.verdict();
    report.json().addProperty("verdict", verdict.toString());
    report.json().addProperty("signer", verification.signer());
    report.json().addProperty("authority", verification.issuer());
    report.row("Verdict", verdict + ": " + meaning(verdict));
    JsonArray checks = new JsonArray();
    for (Check check : verification.checks()) {
      JsonObject json = new JsonObject();
      json.addProperty("name", check.name());
      json.addProperty("result", check.result().toString());
      json.addProperty("reason", check.reason());
      checks.add(json);
      report.line(String.format(COLUMNS, check.result(), check.name(), check.reason()));
    }
    report.json().add("checks", checks);
    JsonArray notes = new JsonArray();
    for (Note note : verification.notes()) {
      JsonObject json = new JsonObject();
      json.addProperty("name", note.name());
      json.addProperty("text", note.text());
      notes.add(json);
      report.line(String.format(COLUMNS, "note", note.name(), note.text()));
    }
    report.json().add("notes", notes);
  }

  private static String meaning(Verdict verdict) {
    return switch (verdict) {
      case INVALID -> "a check failed. Do not rely on this data";
      case INCOMPLETE -> "a check that the document calls for could not run";
      case UNKNOWN_ISSUER -> "no trusted state vouches for this data";
      case EXPIRED -> "all holds, but a certificate is not valid at the time of checking";
      case SIGNED_ONLY -> "a trusted state signed the data, which may be a copy";
      case GENUINE -> "a trusted state signed the data, and the chip is the original";
    };
  }
}
