package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
          run.out().contains("then Terminal and Chip Authentication,"));
      assertFalse(run.out().contains("left out"), run.out());
    }
  }

  /** Each value counts, but for those that only say how the recording was made. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "pace/bsi-eac-ecdh",
        "eac/bsi-eac-dh-ta-ca",
        "eac/bsi-eac-ecdh-ta-ca",
        "eac/persosim-eac2"
      })
  void replaysExtendedAccessControlAndNoticesAChangedValue(String name, @TempDir Path folder)
      throws IOException {
    Path file = VECTORS.resolve(name + ".properties");
    assertTrue(Run.of("replay", file).exits(0).out().contains("Terminal and Chip Authentication"));
    String text = Files.readString(file);
    String compared =
        "(ta_(?!(cvca|link|dv)_private|terminal_private_key_der)|ca_|ri\\.2|car |sm\\.[19]\\.|apdu\\.(7|11|41)\\.).*";
    for (String line : text.lines().filter(next -> next.matches(compared)).toList()) {
      // The status outside a protected response is not authentic, and does not count.
      int at = line.length() - (line.contains(".response ") ? 6 : 2);
      char changed = Character.forDigit(Character.digit(line.charAt(at), 16) ^ 2, 16);
      String forged =
          text.replace(
              "\n" + line, "\n" + line.substring(0, at) + changed + line.substring(at + 1));
      Run run = Run.of("replay", Files.writeString(folder.resolve("changed"), forged));
      assertTrue(
          run.exitCode() == 1 && run.out().startsWith("FAILED"), line + run.out() + run.err());
    }
  }

  @Test
  void verifiesTheGermanRootsAndARealServersChain(@TempDir Path folder) throws IOException {
    for (String name : List.of("cvc-de-eid-roots", "cvc-chain-dedemocan00076")) {
      List<String> lines = Files.readAllLines(VECTORS.resolve("eac/" + name + ".properties"));
      Files.write(
          folder.resolve(name),
          lines.stream()
              .filter(line -> line.matches("certificate\\.\\d+ .*"))
              .map(line -> line.split("=")[1])
              .toList());
    }
    assertEquals(
        "verified",
        Run.of("cvc", folder.resolve("cvc-de-eid-roots"), "--json")
            .exits(0)
            .text("certificates", "5", "result"));
    Path chain = folder.resolve("cvc-chain-dedemocan00076");
    assertEquals(
        "verified",
        Run.of("cvc", chain, "--at", "2020-05-21", "--json")
            .exits(0)
            .text("certificates", "2", "result"));
    Run.of("cvc", chain).exits(50);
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
