package eid.pace.cli.internal.output;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/** Makes files that only their owner can read, and never writes through a link. */
public final class PrivateFiles {
  private final boolean replace;

  public PrivateFiles(boolean replace) {
    this.replace = replace;
  }

  /** Makes the folder if need be, and fails now if one of these files could not be made in it. */
  public void prepare(Path folder, List<String> names) throws Failure {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder, permissions(folder, "rwx------"));
      }
      // Only trying tells: permissions say nothing of a read-only or virtual file system.
      Files.delete(Files.createTempFile(folder, ".pace", null));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write to the folder " + folder, e);
    }
    for (String name : names) {
      requireFree(folder.resolve(name));
    }
  }

  /** Fails if something has this name, and may not be replaced. */
  public void requireFree(Path file) throws Failure {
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

  /** Always a new file, so that it inherits neither the permissions nor the links of an old one. */
  public OutputStream create(Path file) throws Failure {
    requireFree(file);
    try {
      if (replace) {
        Files.deleteIfExists(file);
      }
      return Channels.newOutputStream(
          Files.newByteChannel(
              file,
              Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
              permissions(file, "rw-------")));
    } catch (IOException e) {
      throw Failure.ofFile("Cannot create " + file, e);
    }
  }

  public void write(Path file, byte[] content) throws Failure {
    OutputStream out = create(file);
    try (out) {
      out.write(content);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot write " + file, e);
    }
  }

  private static FileAttribute<?>[] permissions(Path path, String mode) {
    if (!path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new FileAttribute<?>[0];
    }
    return new FileAttribute<?>[] {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
    };
  }
}
