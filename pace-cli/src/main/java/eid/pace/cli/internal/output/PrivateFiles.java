package eid.pace.cli.internal.output;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/**
 * The files that one run makes. Only their owner can read them. Each is written aside and then
 * renamed, so an old file lasts until its successor is whole, and no link is written through.
 */
public final class PrivateFiles {
  /** A file that is being written, and the name that it will get. */
  public record Draft(Path aside, Path target) {
    /** Puts what has been written on the disk, where some file systems first notice it is full. */
    public void sync() throws IOException {
      try (FileChannel file = FileChannel.open(aside, StandardOpenOption.WRITE)) {
        file.force(false);
      }
    }
  }

  private final boolean replace;
  private final FileRoles roles;
  private final List<Draft> drafts = new ArrayList<>();
  private boolean closed;

  public PrivateFiles(boolean replace, FileRoles roles) {
    this.replace = replace;
    this.roles = roles;
  }

  /** Whether old files may be replaced. */
  public boolean mayReplace() {
    return replace;
  }

  /** Fails if the file has another role in this run, or exists and may not be replaced. */
  public void reserve(String option, Path file) throws Failure {
    roles.claim(option, file);
    requireFree(file);
  }

  /** Makes the folder if need be, and fails now if no file can be made in it. */
  public void prepareFolder(String option, Path folder) throws Failure {
    roles.claimFolder(option, folder);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder, ownerOnly(folder));
      }
      // Only trying tells: permissions say nothing of a read-only or virtual file system.
      Files.delete(Files.createTempFile(folder, ".pace", null));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write to the folder " + folder, e);
    }
  }

  /** Starts an empty file. The JDK gives a temporary file the mode 0600. */
  public synchronized Draft draft(Path target) throws Failure {
    requireOpen();
    try {
      Path aside = Files.createTempFile(target.toAbsolutePath().getParent(), ".pace", null);
      Draft draft = new Draft(aside, target);
      drafts.add(draft);
      return draft;
    } catch (IOException e) {
      throw Failure.ofFile("Cannot create " + target, e);
    }
  }

  /** Writes a whole file aside. */
  public Draft draft(Path target, byte[] content) throws Failure {
    Draft draft = draft(target);
    try {
      Files.write(draft.aside(), content, StandardOpenOption.WRITE);
      draft.sync();
      return draft;
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write " + target, e);
    }
  }

  /** Removes the obsolete files and gives the drafts their names. A signal waits for the end. */
  public synchronized void publish(List<Draft> finished, List<Path> obsolete) throws Failure {
    requireOpen();
    for (Draft draft : finished) {
      requireFree(draft.target());
    }
    for (Path file : obsolete) {
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw Failure.ofFile("Cannot remove " + file, e);
      }
    }
    for (Draft draft : finished) {
      rename(draft);
    }
  }

  /** Removes the drafts that were not published, and returns those that would not go. */
  public synchronized List<Path> close() {
    closed = true;
    return drafts.stream().map(Draft::aside).filter(file -> !remove(file)).toList();
  }

  private void rename(Draft draft) throws Failure {
    try {
      if (replace) {
        Files.move(draft.aside(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(draft.aside(), draft.target());
      }
      drafts.remove(draft);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot create " + draft.target(), e);
    }
  }

  private void requireFree(Path file) throws Failure {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new Failure(
          Cause.LOCAL_FILE, file + " is a link, a folder or a device. Choose another name.");
    }
    if (!replace) {
      throw new Failure(Cause.LOCAL_FILE, file + " exists. Give --force to replace it.");
    }
  }

  private void requireOpen() throws Failure {
    if (closed) {
      throw Failure.interrupted();
    }
  }

  private static boolean remove(Path file) {
    return file.toFile().delete() || Files.notExists(file);
  }

  private static FileAttribute<?>[] ownerOnly(Path folder) {
    if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new FileAttribute<?>[0];
    }
    return new FileAttribute<?>[] {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
    };
  }
}
