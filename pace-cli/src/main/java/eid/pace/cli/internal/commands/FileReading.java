package eid.pace.cli.internal.commands;

import com.google.gson.JsonObject;
import eid.pace.PaceException;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;

/** Reads files as they are. A refused one fails the command, but only after the others. */
final class FileReading implements Reading {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int BYTES_PER_LINE = 32;

  /** What is to be said of one file. */
  private record Outcome(FileId file, JsonObject json, String text) {}

  private final Report report;
  private final DocumentFolder folder;
  private final List<FileId> files;

  /** With a folder, nothing is called saved before all of it is. */
  private final List<Outcome> unsaid = new ArrayList<>();

  private Failure firstRefusal;
  private boolean anyRead;

  /** Without a folder, the bytes are printed. */
  FileReading(Report report, DocumentFolder folder, List<FileId> files) {
    this.report = report;
    this.folder = folder;
    this.files =
        files.stream().distinct().sorted(Comparator.comparing(f -> !f.inMasterFile())).toList();
  }

  @Override
  public List<String> fileNames() {
    return files.stream().map(FileId::fileName).toList();
  }

  @Override
  public void run(CardFiles card) throws IOException {
    report.startList("files");
    if (folder == null) {
      // One file at a time is in memory, and none is read for a pipe that has closed.
      for (int i = 0; i < files.size() && !report.isLost(); i++) {
        print(files.get(i), read(card, files.get(i)));
      }
    } else {
      save(card);
    }
    if (firstRefusal != null) {
      throw firstRefusal;
    }
  }

  private void save(CardFiles card) throws IOException {
    try {
      for (FileId file : files) {
        add(file, read(card, file));
      }
    } catch (PaceException brokenOff) {
      // What has been read is worth keeping, but not at the price of a whole earlier document.
      if (folder.isFresh()) {
        folder.save(card);
        sayAll();
      }
      throw brokenOff;
    }
    if (anyRead) {
      folder.save(card);
    }
    sayAll();
  }

  /** Null if the card refuses the file. */
  private byte[] read(CardFiles card, FileId file) throws IOException {
    try {
      byte[] content = card.read(file);
      anyRead = true;
      return content;
    } catch (Failure refusal) {
      JsonObject json = entry(file);
      json.add("error", Problem.of(refusal).json());
      unsaid.add(new Outcome(file, json, "failed: " + refusal.kind()));
      firstRefusal = firstRefusal == null ? refusal : firstRefusal;
      return null;
    }
  }

  private void add(FileId file, byte[] content) throws Failure {
    if (content != null) {
      Path path = folder.add(file.fileName(), content);
      JsonObject json = entry(file);
      json.addProperty("size", content.length);
      json.addProperty("path", path.toString());
      unsaid.add(new Outcome(file, json, content.length + " bytes, saved as " + path));
    }
  }

  private void print(FileId file, byte[] content) {
    sayAll();
    if (content == null) {
      return;
    }
    if (report.isJson()) {
      JsonObject json = entry(file);
      json.addProperty("size", content.length);
      json.addProperty("hex", HEX.formatHex(content));
      report.item(json);
      return;
    }
    report.row(file.label(), content.length + " bytes");
    for (int at = 0; at < content.length; at += BYTES_PER_LINE) {
      report.line("  " + HEX.formatHex(content, at, Math.min(content.length, at + BYTES_PER_LINE)));
    }
  }

  private void sayAll() {
    for (Outcome outcome : unsaid) {
      report.item(outcome.json());
      report.row(outcome.file().label(), outcome.text());
    }
    unsaid.clear();
  }

  private static JsonObject entry(FileId file) {
    JsonObject json = new JsonObject();
    json.addProperty("id", file.toString());
    return json;
  }
}
