package eid.pace.sim;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A file of published vectors. A test that needs one is skipped where they are missing. */
record Published(Properties values) {
  static Published load(String name) throws IOException {
    Path file =
        Path.of(
            System.getProperty("project.root", ".."), "../shared/vectors", name + ".properties");
    assumeTrue(
        Files.exists(file) || "true".equals(System.getenv("CI")),
        "The published vectors are not in ../shared");
    Properties values = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      values.load(reader);
    }
    return new Published(values);
  }

  String hex(String key) {
    return values.getProperty(key);
  }

  byte[] bytes(String key) {
    return Jmrtd.HEX.parseHex(hex(key));
  }
}
