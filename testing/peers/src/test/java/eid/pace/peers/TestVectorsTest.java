package eid.pace.peers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The committed vectors are the generator's, and the edge cases are what their names say. */
class TestVectorsTest {
  @Test
  void committedFilesEqualTheGeneratorsOutput() throws IOException {
    Map<String, String> committed = new TreeMap<>();
    Path folder = VectorFile.ROOT.resolve("test-vectors");
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.properties")) {
      for (Path file : files) {
        committed.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    Map<String, String> generated = VectorGenerator.generate();
    assertEquals(generated.keySet(), committed.keySet(), "run scripts/generate-vectors");
    generated.forEach((name, text) -> assertEquals(text, committed.get(name), name));
  }

  @ParameterizedTest
  @CsvSource({
    "zero-terminal-x, map_terminal_public, 1",
    "zero-terminal-x, terminal_public, 1",
    "zero-terminal-y, map_terminal_public, 33",
    "zero-terminal-y, terminal_public, 33",
    "zero-chip-x, map_chip_public, 1",
    "zero-chip-x, chip_public, 1",
    "zero-chip-y, map_chip_public, 33",
    "zero-chip-y, chip_public, 33",
    "zero-private-keys, map_terminal_private, 0",
    "zero-private-keys, terminal_private, 0",
    "zero-nonce, nonce, 0",
    "zero-shared-secret, shared_secret, 0"
  })
  void zeroIsWhereTheNameSays(String edge, String key, int offset) throws IOException {
    for (Domain curve : new Domain[] {Domain.BRAINPOOL_P256R1, Domain.P256}) {
      assertEquals(0, edge(curve, edge).bytes(key)[offset], curve.title());
    }
  }

  @Test
  void dhKeysLoseTheirZeroAndTheSecretKeepsIt() throws IOException {
    Domain group = Domain.DH_1024_160;
    assertEquals(127, edge(group, "zero-terminal-keys").bytes("terminal_public").length);
    assertEquals(127, edge(group, "zero-chip-keys").bytes("map_chip_public").length);
    byte[] secret = edge(group, "zero-shared-secret").bytes("shared_secret");
    assertEquals(128, secret.length);
    assertEquals(0, secret[0]);
  }

  @ParameterizedTest
  @EnumSource(names = {"BRAINPOOL_P256R1", "P256", "DH_1024_160"})
  void mappingEdgesAreWhatTheNamesSay(Domain domain) throws IOException {
    Group group = Group.of(domain);
    Group.Element generator = group.timesGenerator(BigInteger.ONE);
    assertArrayEquals(generator.encode(), edge(domain, "y-is-g").bytes("map_chip_public"));
    Group.Element minus = group.decode(edge(domain, "y-is-minus-g").bytes("map_chip_public"));
    assertArrayEquals(generator.encode(), generator.times(BigInteger.TWO).plus(minus).encode());
    assertTrue(edge(domain, "nonce-above-order").number("nonce").compareTo(group.order()) > 0);
  }

  private static VectorFile edge(Domain domain, String name) throws IOException {
    return VectorFile.own(Suite.of(Mapping.GM, domain, Symmetric.AES128) + "-" + name);
  }
}
