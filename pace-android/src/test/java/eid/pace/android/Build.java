package eid.pace.android;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URISyntaxException;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Does in a test what an app's build would. */
final class Build {
  static final Path TEST_SOURCES = Path.of(System.getProperty("basedir"), "src", "test", "java");

  private Build() {}

  /** The jar or the folder that holds this class. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  /** Compiles as Java 8, which Android's tools take. */
  static void compile(Path source, String classPath, Path output) {
    String[] arguments = {
      "--release", "8", "-proc:none", "-cp", classPath, "-d", output.toString(), source.toString()
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
  }
}
