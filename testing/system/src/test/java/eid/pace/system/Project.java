package eid.pace.system;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;

/** Where the build has put things, and what a missing prerequisite means. */
final class Project {
  static final Path ROOT = Path.of(System.getProperty("project.root")).toAbsolutePath().normalize();
  static final String VERSION = System.getProperty("project.version");
  static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  static final Path JAVA = JAVA_HOME.resolve("bin/java");

  private Project() {}

  static Path jar(String module) {
    return ROOT.resolve(module + "/target/" + module + "-" + VERSION + ".jar");
  }

  /** The jar that ./pace runs. The script itself might rebuild it under the running tests. */
  static Program pace(Object... arguments) {
    return Program.of(JAVA, "-jar", jar("pace-cli")).with(arguments);
  }

  /** Skips the test with the reason, or fails it in CI. */
  static void require(boolean present, String reason) {
    if (!present) {
      if ("true".equals(System.getenv("CI"))) {
        fail(reason);
      }
      abort(reason);
    }
  }
}
