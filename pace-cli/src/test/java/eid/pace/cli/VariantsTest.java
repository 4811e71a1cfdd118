package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.Algorithms;
import eid.pace.cli.internal.input.AlgorithmOptions.Provider;
import eid.pace.cli.internal.input.AlgorithmOptions.Symmetric;
import eid.pace.cli.internal.input.AlgorithmOptions.Variant;
import eid.pace.cli.internal.replay.Replay;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.VariableBaseStrategy;
import eid.pace.strategy.WindowNaf;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every arrangement of the equations, on every provider, reproduces the same vectors. */
class VariantsTest {
  private static final Path FOLDER = Run.ROOT.resolve("test-vectors");

  /** Both versions of PACE in both kinds of group, and the cases that an arrangement could miss. */
  private static final List<Path> FOR_EVERY_VARIANT =
      vectors(
          "ecdh-gm-brainpoolp256r1-aes128",
          "ecdh-gm-brainpoolp256r1-aes128-v1",
          "ecdh-gm-brainpoolp256t1-aes128-v1-explicit",
          "ecdh-gm-p256-3des-v1-explicit",
          "ecdh-gm-brainpoolp256r1-aes128-y-is-g",
          "ecdh-gm-brainpoolp256r1-aes128-y-is-minus-g",
          "ecdh-gm-brainpoolp256r1-aes128-nonce-above-order",
          "ecdh-gm-brainpoolp256r1-aes128-zero-private-keys",
          "ecdh-gm-p256-aes128-zero-terminal-x",
          "ecdh-gm-p521-aes256-y-is-minus-g",
          "ecdh-cam-p192-aes192",
          "dh-gm-modp1024-160-aes128-v1-explicit",
          "dh-gm-modp1024-160-aes128-y-is-minus-g",
          "dh-gm-modp1024-160-aes128-zero-terminal-keys");

  private static final List<String> THE_PAPERS_STRATEGIES =
      List.of("--fixed-base=lim-lee-5-2", "--variable-base=wnaf-5", "--sum=interleaved-5");

  static Path flexiProviderJar() {
    String jar = System.getenv("FLEXIPROVIDER_JAR");
    assumeTrue(
        jar != null && !jar.isEmpty(), "FLEXIPROVIDER_JAR does not name FlexiProvider's jar");
    return Path.of(jar);
  }

  static Stream<Arguments> variants() {
    return Arrays.stream(Provider.values())
        .flatMap(provider -> Arrays.stream(Variant.values()).map(v -> Arguments.of(v, provider)));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("variants")
  void everyVariantReproducesTheVectors(Variant variant, Provider provider) {
    List<String> flags = flags(provider);
    flags.add("--equations=" + variant);
    assertReplays(flags, FOR_EVERY_VARIANT);
    flags.addAll(THE_PAPERS_STRATEGIES);
    assertReplays(flags, FOR_EVERY_VARIANT);
  }

  /** With the built-in provider, {@link ReplayTest} runs every file. */
  @ParameterizedTest
  @EnumSource(names = {"BOUNCY_CASTLE", "FLEXIPROVIDER"})
  void everyGroupAndMappingRunsOnTheOtherProviders(Provider provider) throws IOException {
    List<Path> files = matching(".*-aes128|.*-zero-(chip|terminal|shared).*");
    assertTrue(files.size() > 50, files.toString());
    assertReplays(flags(provider), files);
  }

  @ParameterizedTest
  @EnumSource(names = {"JCA", "BOUNCY_CASTLE"})
  void everyCipherRunsOnTheOtherProviders(Symmetric symmetric) throws IOException {
    List<Path> files = matching("bac-.*|ecdh-.*-brainpoolp192r1-.*");
    assertTrue(files.size() > 10, files.toString());
    assertReplays(List.of("--symmetric=" + symmetric), files);
  }

  @ParameterizedTest
  @EnumSource
  void theTextbookFormsTheIntermediateValues(Provider provider) throws IOException {
    List<String> flags = flags(provider);
    flags.add("--equations=textbook");
    Algorithms textbook = AlgorithmOptionsTest.choose(flags.toArray(String[]::new));
    for (Path file : FOR_EVERY_VARIANT) {
      Witness witness = new Witness();
      Replay.run(file, textbook.withVariableBase(witness));
      // The first product is H = x * Y, and the second is SK * G'.
      assertEquals(value(file, "map_shared"), witness.products.get(0), file.toString());
      assertEquals(value(file, "mapped_generator"), witness.points.get(1), file.toString());
    }
  }

  @Test
  void theDefaultFormsNeitherOfThem() throws IOException {
    Path file = FOR_EVERY_VARIANT.get(0);
    Witness witness = new Witness();
    Replay.run(file, Algorithms.defaults().withVariableBase(witness));
    assertEquals(List.of(value(file, "chip_public")), witness.points);
    assertFalse(witness.products.contains(value(file, "map_shared")));
  }

  /** Notes each point that the terminal multiplies, and each product. */
  private static final class Witness extends VariableBaseStrategy {
    final List<BigInteger> points = new ArrayList<>();
    final List<BigInteger> products = new ArrayList<>();

    @Override
    public Element multiply(Group group, byte[] scalar, Element point) {
      Element product = new WindowNaf(5).multiply(group, scalar, point);
      points.add(new BigInteger(1, group.encode(point)));
      products.add(new BigInteger(1, group.encode(product)));
      return product;
    }
  }

  private static List<String> flags(Provider provider) {
    List<String> flags = new ArrayList<>(List.of("--provider=" + provider));
    if (provider == Provider.FLEXIPROVIDER) {
      flags.add("--flexiprovider-jar=" + flexiProviderJar());
    }
    return flags;
  }

  private static void assertReplays(List<String> flags, List<Path> files) {
    Run run = Run.of(Stream.of(List.of("replay"), flags, files).flatMap(List::stream).toArray());
    assertEquals(0, run.exitCode(), run.out() + run.err());
    assertTrue(run.out().contains(files.size() + " of " + files.size() + " match"), run.out());
  }

  private static List<Path> vectors(String... names) {
    return Arrays.stream(names).map(name -> FOLDER.resolve(name + ".properties")).toList();
  }

  private static List<Path> matching(String names) throws IOException {
    return Run.vectorFiles(FOLDER).stream()
        .filter(file -> file.getFileName().toString().matches("(" + names + ")\\.properties"))
        .toList();
  }

  private static BigInteger value(Path file, String key) throws IOException {
    Properties vector = new Properties();
    try (var in = Files.newInputStream(file)) {
      vector.load(in);
    }
    return new BigInteger(vector.getProperty(key), 16);
  }
}
