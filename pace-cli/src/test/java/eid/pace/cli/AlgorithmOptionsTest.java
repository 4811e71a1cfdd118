package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Algorithms;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.cli.internal.replay.Replay;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.Binary;
import eid.pace.strategy.VariableBaseStrategy;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The flags that choose providers, equations and strategies. */
class AlgorithmOptionsTest {
  private static final Path VECTOR =
      Run.ROOT.resolve("test-vectors/ecdh-gm-brainpoolp256r1-aes128.properties");

  @Command
  static final class Host {
    @Mixin AlgorithmOptions options;
  }

  static Algorithms choose(String... flags) throws IOException {
    Host host = new Host();
    new CommandLine(host).setErr(new PrintWriter(Writer.nullWriter())).parseArgs(flags);
    return host.options.algorithms();
  }

  /** All choices send the same bytes, so only a look inside shows that a flag has taken effect. */
  @ParameterizedTest
  @CsvSource({
    "--provider=bouncy-castle, groups, BouncyCastleGroups",
    "--symmetric=jca, symmetric, JcaSymmetric",
    "--symmetric=bouncy-castle, symmetric, BouncyCastleSymmetric",
    "--fixed-base=lim-lee-4-2, fixedBase, LimLee",
    "--variable-base=wnaf-4, variableBase, WindowNaf",
    "--sum=jsf, sum, JointSparseForm"
  })
  void aVariableTimeChoiceTakesEffectAndWarns(String flag, String part, String type)
      throws Exception {
    Field field = Algorithms.class.getDeclaredField(part);
    field.setAccessible(true);
    assertEquals(type, field.get(choose(flag)).getClass().getSimpleName());

    Run run = Run.of("replay", flag, VECTOR, VECTOR);
    assertEquals(0, run.exitCode(), run.out() + run.err());
    assertEquals(1, run.err().lines().count(), run.err());
    assertTrue(run.err().contains("variable time"), run.err());
    assertFalse(run.out().contains("variable time"), run.out());
  }

  @ParameterizedTest
  @CsvSource({"textbook, 3", "alpha, 2", "beta, 2", "gamma, 1", "delta, 2"})
  void theEquationsDecideHowManyPointsAreMultiplied(String name, int products) throws IOException {
    List<Element> points = new ArrayList<>();
    VariableBaseStrategy counting =
        new VariableBaseStrategy() {
          @Override
          public Element multiply(Group group, byte[] scalar, Element point) {
            points.add(point);
            return new Binary().multiply(group, scalar, point);
          }
        };
    Replay.run(VECTOR, choose("--equations", name).withVariableBase(counting));
    assertEquals(products, points.size());
  }

  @Test
  void aConstantTimeChoiceDoesNotWarn() {
    Run run =
        Run.of(
            "replay",
            "--provider=built-in",
            "--equations=beta",
            "--fixed-base=constant-time-comb-4-2",
            "--variable-base=constant-time-window-4",
            VECTOR);
    assertEquals(0, run.exitCode(), run.out());
    assertEquals("", run.err());
  }

  @Test
  void theDemoReadsAFileOnOtherProviders() {
    Run run = Run.of("demo", "--provider=bouncy-castle", "--symmetric=jca");
    assertEquals(0, run.exitCode(), run.err());
    assertTrue(run.out().contains("read under secure messaging"), run.out());
    assertTrue(run.err().contains("(--provider, --symmetric)"), run.err());
  }

  @Test
  void theDemoRunsOnFlexiProvider() {
    Run run =
        Run.of(
            "demo",
            "--provider=flexiprovider",
            "--flexiprovider-jar",
            VariantsTest.flexiProviderJar(),
            "--symmetric=bouncy-castle");
    assertEquals(0, run.exitCode(), run.err());
    assertTrue(run.out().contains("read under secure messaging"), run.out());
  }

  @ParameterizedTest
  @CsvSource({
    "--provider=openssl, 2, is none of built-in",
    "--equations=epsilon, 2, is none of textbook",
    "--sum=wnaf-5, 2, No sum strategy is named wnaf-5",
    "--variable-base=wnaf-99, 2, wnaf-99: ",
    "--flexiprovider-jar=a.jar, 2, without --provider flexiprovider",
    "--provider=flexiprovider --flexiprovider-jar=, 2, FLEXIPROVIDER_JAR; docs/providers.md",
    "--provider=flexiprovider --flexiprovider-jar=absent.jar, 1, there is no file absent.jar",
    "--provider=flexiprovider --flexiprovider-jar=pom.xml, 1, pom.xml is not a jar"
  })
  void aMistakeIsExplained(String flags, int exitCode, String reason) {
    Run run = Run.of((Object[]) ("demo " + flags).split(" "));
    assertEquals(exitCode, run.exitCode(), run.err());
    assertTrue(run.err().lines().findFirst().orElseThrow().contains(reason), run.err());
    assertEquals("", run.out());
  }
}
