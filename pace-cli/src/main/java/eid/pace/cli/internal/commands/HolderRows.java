package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.cli.internal.output.Report;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.Zone;
import java.nio.file.Path;

/** Shows the holder's data and portrait, as lines and as JSON. */
final class HolderRows {
  private final Report report;

  HolderRows(Report report) {
    this.report = report;
  }

  void show(Zone zone) {
    JsonObject json = new JsonObject();
    report.json().add("document", json);
    json.addProperty("format", zone.format());
    field(json, "code", "Document code", zone.code());
    field(json, "issuer", "Issuer", zone.issuer());
    field(json, "number", "Document number", zone.number());
    field(json, "surname", "Surname", zone.surname());
    field(json, "givenNames", "Given names", zone.givenNames());
    field(json, "nationality", "Nationality", zone.nationality());
    field(json, "sex", "Sex", zone.sex());
    field(json, "birthDate", "Born (YYMMDD)", zone.birthDate());
    field(json, "expiryDate", "Expires (YYMMDD)", zone.expiryDate());
    field(json, "optionalData", "Optional data", zone.optionalData());
    JsonArray lines = new JsonArray();
    for (String line : zone.lines()) {
      report.row(lines.isEmpty() ? "MRZ" : "", line);
      lines.add(line);
    }
    json.add("mrz", lines);
  }

  private void field(JsonObject json, String name, String label, String value) {
    json.addProperty(name, value);
    if (!value.isEmpty()) {
      report.row(label, value);
    }
  }

  /** The path is null unless the image was saved. */
  void show(Image portrait, Path path) {
    byte[] image = portrait.image();
    JsonObject json = new JsonObject();
    json.addProperty("mediaType", portrait.format().mediaType());
    json.addProperty("size", image.length);
    json.addProperty("path", path == null ? null : path.toString());
    report.json().add("portrait", json);
    String fate = path == null ? "add --out DIR to save it" : "saved as " + path;
    report.row("Portrait", portrait.format().mediaType() + ", " + image.length + " bytes; " + fate);
  }
}
