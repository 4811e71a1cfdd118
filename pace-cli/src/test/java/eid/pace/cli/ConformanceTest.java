package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.CardAccess;
import eid.pace.provider.DomainParameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The published examples of ICAO and the BSI, and the EF.CardAccess files of real cards. */
class ConformanceTest {
  private static final Path VECTORS = Run.ROOT.resolveSibling("shared").resolve("vectors");

  @BeforeEach
  void needsThePublishedVectors() {
    boolean present = Files.isDirectory(VECTORS);
    assertTrue(present || !"true".equals(System.getenv("CI")), "CI must have " + VECTORS);
    assumeTrue(present, "The published vectors are not in ../shared/vectors");
  }

  @Test
  void replaysEveryWorkedExample() throws IOException {
    List<Path> files = Run.vectorFiles(VECTORS.resolve("pace"));
    assertTrue(files.size() >= 8);
    for (Path file : files) {
      Run run = Run.of("replay", file);
      assertEquals(0, run.exitCode(), run.out() + run.err());
      assertEquals(
          file.getFileName().toString().startsWith("bsi-"),
          run.out().contains("Terminal and Chip Authentication are left out"));
    }
  }

  @Test
  void findsTheSuitesOfEveryRealCard() throws IOException {
    Path folder = VECTORS.resolve("cardaccess");
    List<String> rows = Files.readAllLines(folder.resolve("index.tsv"));
    assertTrue(rows.size() > 27);
    for (String row : rows.subList(1, rows.size())) {
      String[] columns = row.split("\t");
      CardAccess cardAccess =
          CardAccess.parse(
              HexFormat.of().parseHex(Files.readString(folder.resolve(columns[0])).strip()));
      List<String> found = new ArrayList<>();
      for (eid.pace.Suite suite : cardAccess.suites()) {
        assertNotNull(suite.domainParameters(), columns[0]);
        found.add(
            String.format(
                "%s (%s) v%d id=%s",
                suite.oid(),
                suite.protocol(),
                suite.version(),
                suite.parameterId() < 0 ? "none" : suite.parameterId()));
      }
      assertEquals(columns[4], found.isEmpty() ? "none" : String.join("; ", found), columns[0]);
    }
  }

  @Test
  void findsTheChipKeyInAGermanCardSecurityFile() throws Exception {
    Properties example = new Properties();
    try (var in = Files.newInputStream(VECTORS.resolve("pace/bsi-eac-ecdh.properties"))) {
      example.load(in);
    }
    byte[][] keys =
        eid.pace.internal.securityinfo.CardSecurityParser.chipKeys(
            HexFormat.of().parseHex(example.getProperty("ef_cardsecurity")),
            DomainParameters.standardized(13),
            13);
    assertArrayEquals(
        new byte[][] {HexFormat.of().parseHex(example.getProperty("ca_chip_public"))}, keys);
  }
}
