package eid.pace.cli.internal.output;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps an output from destroying an input or another output of the same run. */
public final class FileRoles {
  private record Role(String name, Path file) {}

  private final List<Role> roles = new ArrayList<>();

  /** The shell may have connected the standard streams to files. */
  public FileRoles() {
    add("standard input", Path.of("/dev/stdin"));
    add("standard output", Path.of("/dev/stdout"));
    add("standard error", Path.of("/dev/stderr"));
  }

  /** Protects a file that the run uses, or a folder with all that is in it now. */
  public void add(String name, Path file) {
    roles.add(new Role(name, file));
  }

  /** Adds an output, unless it is a file that has a role already, under whatever name. */
  void claim(String option, Path file) throws Failure {
    for (Role role : roles) {
      if (isSame(role.file(), file) || holds(role.file(), file)) {
        throw clash(option, file, role);
      }
    }
    add(option, file);
  }

  /** Fails if the folder, or one above it, would have to be one of the files. */
  void claimFolder(String option, Path folder) throws Failure {
    for (Role role : roles) {
      if (!Files.isDirectory(role.file()) && resolved(folder).startsWith(resolved(role.file()))) {
        throw clash(option, folder, role);
      }
    }
  }

  private static Failure clash(String option, Path file, Role role) {
    return new Failure(
        Cause.LOCAL_FILE,
        "%s would write %s, which this run also uses for %s. Choose another name."
            .formatted(option, file, role.name()));
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException notThereYet) {
      return resolved(one).equals(resolved(other));
    }
  }

  private static boolean holds(Path folder, Path file) {
    return Files.isDirectory(folder)
        && Files.exists(file)
        && resolved(file).startsWith(resolved(folder));
  }

  /** Follows links as far as the path exists. */
  private static Path resolved(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThereYet) {
      Path whole = path.toAbsolutePath();
      return whole.getParent() == null
          ? whole
          : resolved(whole.getParent()).resolve(whole.getFileName()).normalize();
    }
  }
}
