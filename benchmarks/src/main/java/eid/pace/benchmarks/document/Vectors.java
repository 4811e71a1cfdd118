package eid.pace.benchmarks.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** The public files that states have issued, as a {@code @Mixin}. They are not in the project. */
@SuppressWarnings("JavaUtilDate") // Both contenders take a Date.
final class Vectors {
  static final String DAY = "2026-08-01";

  /** The start of {@link #DAY}, on which all their certificates are valid. */
  private static final long DAY_MILLIS = 1_785_542_400_000L;

  /** Those that chain to the German master list. The first has the first verdict. */
  private static final List<String> COUNTRIES =
      List.of("de", "at", "cn", "fr", "gb", "nz", "ru", "sg", "us");

  @Option(
      names = "--vectors",
      paramLabel = "DIR",
      description = "The folder with trust/ and documents/ (default: ${DEFAULT-VALUE}).")
  Path folder =
      Path.of(System.getProperty("project.root", "."), "../shared/vectors/authentication")
          .normalize();

  static Date day() {
    return new Date(DAY_MILLIS);
  }

  boolean arePresent() {
    return Files.isDirectory(folder);
  }

  Path csca() throws IOException {
    return file("trust/de-csca.cer");
  }

  Path masterList() throws IOException {
    return file("trust/de-masterlist.ml");
  }

  /** Each document's files, under names such as ef_sod and dg14. */
  List<Map<String, byte[]>> documents() throws IOException {
    List<Map<String, byte[]>> documents = new ArrayList<>();
    for (String country : COUNTRIES) {
      Properties values = new Properties();
      try (InputStream in = Files.newInputStream(file("documents/" + country + ".properties"))) {
        values.load(in);
      }
      Map<String, byte[]> files = new TreeMap<>();
      for (String key : values.stringPropertyNames()) {
        if (key.equals("ef_sod") || key.equals("ef_cardsecurity") || key.startsWith("dg")) {
          files.put(key, HexFormat.of().parseHex(values.getProperty(key)));
        }
      }
      documents.add(files);
    }
    return documents;
  }

  private Path file(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new IOException(
          file
              + " is absent, so nothing was measured. Name the public files' folder with --vectors.");
    }
    return file;
  }
}
