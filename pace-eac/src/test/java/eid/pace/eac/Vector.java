package eid.pace.eac;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;

/** One of the public files in ../shared/vectors/eac. Without that folder, a test is skipped. */
final class Vector {
  private static final Path FOLDER =
      Path.of(System.getProperty("project.root")).resolveSibling("shared").resolve("vectors/eac");

  private final Properties values = new Properties();

  Vector(String name) throws IOException {
    boolean present = Files.isDirectory(FOLDER);
    assertTrue(present || !"true".equals(System.getenv("CI")), "CI must have " + FOLDER);
    assumeTrue(present, "The published vectors are not in ../shared/vectors/eac");
    try (Reader in = Files.newBufferedReader(FOLDER.resolve(name + ".properties"))) {
      values.load(in);
    }
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  String hex(String key) {
    return values.getProperty(key);
  }

  byte[] bytes(String key) {
    return HexFormat.of().parseHex(hex(key));
  }

  /** Those of certificate.N, or else those of Terminal Authentication, from the root on. */
  List<CvCertificate> certificates() throws EacException {
    List<CvCertificate> certificates = new ArrayList<>();
    for (int n = 1; has("certificate." + n); n++) {
      certificates.add(CvCertificate.parse(bytes("certificate." + n)));
    }
    for (String role : List.of("cvca", "link", "dv", "terminal")) {
      if (has("ta_" + role + "_certificate")) {
        certificates.add(CvCertificate.parse(bytes("ta_" + role + "_certificate")));
      }
    }
    return certificates;
  }
}
