package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import eid.pace.MalformedResponseException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.document.Contents;
import eid.pace.cli.internal.document.MalformedFileException;
import eid.pace.cli.internal.document.Portrait;
import eid.pace.cli.internal.document.Zone;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads EF.COM, DG1 and DG2. Only DG1 is indispensable; trouble with the others is a warning. */
final class DocumentReading implements Reading {
  private static final int PORTRAIT_GROUP = 2;

  private final Report report;
  private final DocumentFolder folder;
  private final JsonArray warnings = new JsonArray();

  /** Without a folder, the portrait is only described. */
  DocumentReading(Report report, DocumentFolder folder) {
    this.report = report;
    this.folder = folder;
  }

  @Override
  public List<String> fileNames() {
    return DocumentFolder.portraitNames();
  }

  @Override
  public void run(CardFiles card) throws IOException {
    for (String part : List.of("contents", "document", "portrait")) {
      report.json().add(part, JsonNull.INSTANCE);
    }
    report.json().add("warnings", warnings);
    card.enterApplication();
    Contents contents = optional(card, FileId.COM, Contents::parse);
    if (contents != null) {
      show(contents);
    }
    show(Zone.parse(card.read(FileId.DG1)));
    Portrait portrait = portrait(card, contents);
    Path path = null;
    if (folder != null) {
      if (portrait != null) {
        path = folder.add(DocumentFolder.portraitName(portrait.format()), portrait.image());
      }
      folder.save(card);
    }
    if (portrait != null) {
      show(portrait, path);
    }
  }

  private Portrait portrait(CardFiles card, Contents contents) throws IOException {
    // Some cards end the session when they are asked for a file that they lack.
    if (contents != null && !contents.dataGroups().contains(PORTRAIT_GROUP)) {
      warn(FileId.DG2, new Failure(Cause.NOT_FOUND, "The card lists no portrait."));
      return null;
    }
    return optional(card, FileId.DG2, Portrait::parse);
  }

  private interface Parser<T> {
    T parse(byte[] file) throws MalformedFileException;
  }

  private <T> T optional(CardFiles card, FileId file, Parser<T> parser) throws IOException {
    try {
      return parser.parse(card.read(file));
    } catch (Failure | MalformedFileException | MalformedResponseException e) {
      warn(file, e);
      return null;
    }
  }

  private void warn(FileId file, IOException problem) {
    JsonObject warning = new JsonObject();
    warning.addProperty("file", file.toString());
    warning.addProperty("cause", Cause.of(problem).toString());
    warning.addProperty("message", problem.getMessage());
    warnings.add(warning);
    report.row(file.label(), "not read. " + problem.getMessage());
  }

  private void show(Contents contents) {
    JsonArray groups = new JsonArray();
    contents.dataGroups().forEach(groups::add);
    JsonObject json = new JsonObject();
    json.addProperty("ldsVersion", contents.ldsVersion());
    json.add("dataGroups", groups);
    report.json().add("contents", json);
    report.row(
        "Data groups",
        contents.dataGroups().stream().map(n -> "DG" + n).collect(Collectors.joining(", ")));
  }

  private void show(Zone zone) {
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

  private void show(Portrait portrait, Path path) {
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
