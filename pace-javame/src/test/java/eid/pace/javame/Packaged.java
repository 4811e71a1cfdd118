package eid.pace.javame;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** The JAD and the jar that the build wrote. */
final class Packaged {
  private static final Path JAD_FILE = Path.of(System.getProperty("midlet.jad"));
  static final Map<String, String> JAD = readJad();
  static final Path JAR = JAD_FILE.resolveSibling(JAD.get("MIDlet-Jar-URL"));

  private Packaged() {}

  private static Map<String, String> readJad() {
    try {
      return Files.readAllLines(JAD_FILE).stream()
          .map(line -> line.split(": ", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
