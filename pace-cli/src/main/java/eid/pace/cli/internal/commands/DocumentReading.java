package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import eid.pace.MalformedResponseException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.output.Report;
import eid.pace.document.internal.lds.Contents;
import eid.pace.document.internal.lds.Faces;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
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
    HolderRows holder = new HolderRows(report);
    holder.show(Zone.parse(card.read(FileId.DG1)));
    Image portrait = portrait(card, contents);
    Path path = null;
    if (folder != null) {
      if (portrait != null) {
        path = folder.addPortrait(portrait.format(), portrait.image());
      }
      folder.save(card);
    }
    if (portrait != null) {
      holder.show(portrait, path);
      if (folder != null) {
        folder.showPng();
      }
    }
  }

  private Image portrait(CardFiles card, Contents contents) throws IOException {
    // Some cards end the session when they are asked for a file that they lack.
    if (contents != null && !contents.dataGroups().contains(PORTRAIT_GROUP)) {
      warn(FileId.DG2, new Failure(Cause.NOT_FOUND, "The card lists no portrait."));
      return null;
    }
    return optional(card, FileId.DG2, file -> Faces.parse(file).get(0));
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
}
