package eid.pace.cli.internal.commands;

import eid.pace.MalformedResponseException;
import eid.pace.SessionLostException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.card.FileSource;
import eid.pace.cli.internal.output.Png;
import eid.pace.cli.internal.output.PrivateFiles;
import eid.pace.cli.internal.output.PrivateFiles.Draft;
import eid.pace.cli.internal.output.Report;
import eid.pace.document.ImageFormat;
import eid.pace.document.internal.lds.Faces;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.MalformedFileException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The folder of {@code --out}, which never holds files of two documents. New files appear together.
 * An earlier file stays beside them only if this card has the same bytes.
 */
final class DocumentFolder {
  static final String PNG_OPTION = "--png";
  static final String PNG_HELP = "With --out, also saves the portrait as portrait.png.";
  private static final String PNG_NAME = "portrait.png";

  private final PrivateFiles disk;
  private final Path folder;
  private final Report report;
  private final List<Draft> drafts = new ArrayList<>();
  private Set<String> planned = Set.of();
  private final boolean wantsPng;
  private Path png;

  private DocumentFolder(PrivateFiles disk, Path folder, Report report, boolean wantsPng) {
    this.disk = disk;
    this.folder = folder;
    this.report = report;
    this.wantsPng = wantsPng;
  }

  /** Null if the user has named no folder. */
  static DocumentFolder of(PrivateFiles disk, Path folder, Report report, boolean wantsPng)
      throws Failure {
    if (folder == null && wantsPng) {
      throw Failure.usage(PNG_OPTION + " saves a file, so give --out DIR too.");
    }
    return folder == null ? null : new DocumentFolder(disk, folder, report, wantsPng);
  }

  static List<String> portraitNames() {
    return Stream.concat(
            Arrays.stream(ImageFormat.values()).map(DocumentFolder::portraitName),
            Stream.of(PNG_NAME))
        .toList();
  }

  private static String portraitName(ImageFormat format) {
    return "portrait." + format.extension();
  }

  /** Makes the folder if need be, and fails now if one of these files could not be made in it. */
  void prepare(List<String> names) throws Failure {
    disk.prepareFolder(CardCommand.OUT_OPTION, folder);
    planned = Set.copyOf(names);
    for (String name : names) {
      disk.reserve(CardCommand.OUT_OPTION, folder.resolve(name));
    }
  }

  /** Writes a file aside, and returns the path that {@link #save} will give it. */
  Path add(String name, byte[] content) throws Failure {
    drafts.add(disk.draft(folder.resolve(name), content));
    return folder.resolve(name);
  }

  /** As {@link #add}, with a PNG if one is wanted. The original is saved even if that fails. */
  Path addPortrait(ImageFormat format, byte[] image) throws Failure {
    byte[] converted = null;
    try {
      converted = wantsPng ? Png.of(format, image) : null;
    } catch (IOException e) {
      report.remark("No PNG was saved: the portrait " + e.getMessage() + ".");
    }
    png = converted == null ? null : add(PNG_NAME, converted);
    return add(portraitName(format), image);
  }

  /** Adds the PNG to the portrait's line and its JSON, which must be there already. */
  void showPng() {
    if (wantsPng) {
      String path = png == null ? null : png.toString();
      report.json().getAsJsonObject("portrait").addProperty("pngPath", path);
      report.row("", path == null ? "no PNG was saved" : "and as " + path);
    }
  }

  /** Whether no earlier run has left a file here. */
  boolean isFresh() throws Failure {
    return earlierFiles().isEmpty();
  }

  /**
   * Saves what was added, and removes what belongs to another document; or else changes nothing.
   */
  void save(FileSource card) throws IOException {
    List<Path> obsolete = new ArrayList<>();
    for (String name : earlierFiles()) {
      Path file = folder.resolve(name);
      boolean replaced = drafts.stream().anyMatch(draft -> draft.target().equals(file));
      if (!replaced && (planned.contains(name) || !isFromThisCard(file, card))) {
        requireRemovable(file);
        obsolete.add(file);
      }
    }
    disk.publish(drafts, obsolete);
    obsolete.forEach(file -> report.remark("Removed " + file + ", which this card did not give."));
  }

  /** A name such as 2024.bin may be the user's own, so only the standard's files are removed. */
  private void requireRemovable(Path file) throws Failure {
    String name = file.getFileName().toString();
    FileId id = FileId.ofFileName(name);
    boolean ours = id == null || id.isDataObject() || planned.contains(name);
    if (!ours || !disk.mayReplace()) {
      throw new Failure(
          Cause.LOCAL_FILE,
          file
              + " does not match this card, so nothing was saved beside it. Choose another folder, or "
              + (ours ? "give --force to remove it." : "move that file away."));
    }
    if (!planned.contains(name)) {
      disk.reserve(CardCommand.OUT_OPTION, file);
    }
  }

  /** A refusal counts as a difference. A lost link decides nothing, and ends the run. */
  private static boolean isFromThisCard(Path file, FileSource card) throws IOException {
    FileId id = FileId.ofFileName(file.getFileName().toString());
    byte[] onCard;
    try {
      onCard = id == null ? portraitFor(file, card) : card.read(id);
    } catch (Failure
        | MalformedFileException
        | MalformedResponseException
        | SessionLostException e) {
      return false;
    }
    try {
      return Files.size(file) == onCard.length && Arrays.equals(Files.readAllBytes(file), onCard);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot read " + file, e);
    }
  }

  private static byte[] portraitFor(Path file, FileSource card) throws IOException {
    Image face = Faces.parse(card.read(FileId.DG2)).get(0);
    try {
      return file.endsWith(PNG_NAME) ? Png.of(face.format(), face.image()) : face.image();
    } catch (IOException e) {
      throw new Failure(Cause.MALFORMED, "The portrait " + e.getMessage(), e);
    }
  }

  private Set<String> earlierFiles() throws Failure {
    Set<String> names = new TreeSet<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        if (portraitNames().contains(name) || FileId.ofFileName(name) != null) {
          names.add(name);
        }
      }
    } catch (IOException e) {
      throw Failure.ofFile("Cannot list the folder " + folder, e);
    }
    return names;
  }
}
