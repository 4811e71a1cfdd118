package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.output.PrivateFiles;
import eid.pace.cli.internal.output.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;

/** Reads files as they are. A refused one fails the command, but only after the others. */
final class FileReading implements Reading {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final int BYTES_PER_LINE = 32;

  private final Report report;
  private final PrivateFiles disk;
  private final Path folder;
  private final List<FileId> files;

  /** Without a folder, the bytes are printed. */
  FileReading(Report report, PrivateFiles disk, Path folder, List<FileId> files) {
    this.report = report;
    this.disk = disk;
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
    JsonArray entries = new JsonArray();
    report.json().add("files", entries);
    Failure firstRefusal = null;
    for (FileId file : files) {
      JsonObject entry = new JsonObject();
      entry.addProperty("id", file.toString());
      try {
        deliver(file, card.read(file), entry);
      } catch (Failure refusal) {
        entry.add("error", Errors.json(refusal, refusal.getMessage()));
        report.row(file.label(), "failed: " + refusal.kind());
        firstRefusal = firstRefusal == null ? refusal : firstRefusal;
      }
      entries.add(entry);
    }
    if (firstRefusal != null) {
      throw firstRefusal;
    }
  }

  private void deliver(FileId file, byte[] content, JsonObject entry) throws Failure {
    entry.addProperty("size", content.length);
    if (folder != null) {
      Path path = folder.resolve(file.fileName());
      disk.write(path, content);
      entry.addProperty("path", path.toString());
      report.row(file.label(), content.length + " bytes, saved as " + path);
      return;
    }
    entry.addProperty("hex", HEX.formatHex(content));
    report.row(file.label(), content.length + " bytes");
    for (int at = 0; at < content.length; at += BYTES_PER_LINE) {
      report.line("  " + HEX.formatHex(content, at, Math.min(content.length, at + BYTES_PER_LINE)));
    }
  }
}
