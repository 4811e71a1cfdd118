package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.FileId;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.Portrait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Saves a verified document's files and portrait, under the names that {@code read} gives them. */
final class DocumentCopy {
  private static final List<String> FROM_A_CHIP =
      List.of("EF.CardAccess", "EF.CardSecurity", "EF.SOD", "DG1", "DG2", "DG14", "DG15");
  private static final int LAST_GROUP = 16;

  private final DocumentFolder folder;
  private final Path path;
  private final List<FileId> planned;

  /** Fails now if the folder is unusable. The document is null if it is still on its chip. */
  DocumentCopy(DocumentFolder folder, Path path, Document known) throws Failure {
    this.folder = folder;
    this.path = path;
    Collection<String> files = known == null ? FROM_A_CHIP : known.files().keySet();
    planned = files.stream().map(FileId::named).filter(Objects::nonNull).toList();
    List<String> names = new ArrayList<>(DocumentFolder.portraitNames());
    planned.forEach(file -> names.add(file.fileName()));
    folder.prepare(names);
  }

  /** Files that an earlier run left in the folder may stay only if this chip has the same. */
  DocumentReader alsoReadingEarlierFiles(DocumentReader reader) {
    int[] groups =
        IntStream.rangeClosed(2, LAST_GROUP)
            .filter(number -> number == 2 || isThere(FileId.named("DG" + number)))
            .toArray();
    return reader.withDataGroups(groups).withChipInfo(isThere(FileId.COM));
  }

  /** Returns the portrait's path, or null without one. */
  Path save(Document document) throws IOException {
    Map<FileId, byte[]> files = new HashMap<>();
    document.files().forEach((name, content) -> files.put(FileId.named(name), content));
    for (FileId file : planned) {
      if (files.containsKey(file)) {
        folder.add(file.fileName(), files.get(file));
      }
    }
    Portrait portrait = document.portrait();
    Path image = portrait == null ? null : folder.addPortrait(portrait.format(), portrait.image());
    folder.save(
        file -> {
          if (!files.containsKey(file)) {
            throw new Failure(Cause.NOT_FOUND, "The document has no " + file.label() + ".");
          }
          return files.get(file);
        });
    return image;
  }

  void showPng() {
    folder.showPng();
  }

  private boolean isThere(FileId file) {
    return Files.exists(path.resolve(file.fileName()));
  }
}
