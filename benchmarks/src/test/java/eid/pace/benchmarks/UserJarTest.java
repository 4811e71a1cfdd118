package eid.pace.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds a jar as a user would, and runs it from the command line. No test here judges a time. */
class UserJarTest {
  private static final String LADDER =
      """
      public static class Ladder extends VariableBaseStrategy {
        public Element multiply(Group group, byte[] scalar, Element point) {
          Element sum = group.newElement();
          for (int bit = FIRST_BIT; bit < 8 * scalar.length; bit++) {
            group.twice(sum, sum);
            if ((scalar[bit / 8] << bit % 8 & 0x80) != 0) group.add(sum, sum, point);
          }
          return sum;
        }
      }
      """;

  private static final String PROVIDER =
      """
      public static class Groups implements GroupProvider {
        public Group newGroup(DomainParameters parameters) {
          return new MinimalGroup(new BuiltInGroups().newGroup(parameters)) { OVERRIDE };
        }
      }
      """;

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void countsAStrategyAndAProviderBesideOurs() throws IOException {
    assertEquals(0, run("counts", good(), "--only", "binary,mine$ladder", "naf"), err.toString());
    List<String> rows = out.toString().lines().skip(1).toList();
    assertEquals(
        List.of(
            "binary",
            "naf",
            "Mine$Ladder",
            "binary/Mine$Groups",
            "naf/Mine$Groups",
            "Mine$Ladder/Mine$Groups"),
        rows.stream().map(row -> row.split(",")[0]).toList());
    assertEquals("256.0", rows.get(2).split(",")[2]);
  }

  @Test
  void timesThem() throws IOException {
    assertEquals(0, run("strategies", good(), "--only", "Mine$Ladder/"), err.toString());
    assertTrue(out.toString().contains("\nvariable-base,Mine$Ladder/Mine$Groups,"), out.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"counts", "strategies", "variants"})
  void aStrategyThatDropsTheTopBitIsNamedBeforeAnyRun(String benchmark) throws IOException {
    assertEquals(1, run(benchmark, jar(LADDER.replace("FIRST_BIT", "1"))));
    assertTrue(
        err.toString().contains("Mine$Ladder differs from the reference on brainpoolP256r1, in k"),
        err.toString());
    assertEquals("", out.toString());
  }

  @Test
  void aProviderWithAWrongOperationIsNamedWithIt() throws IOException {
    String wrong = "public void negate(Element r, Element a) { copy(r, a); }";
    assertEquals(1, run("variants", jar(PROVIDER.replace("OVERRIDE", wrong))));
    assertTrue(err.toString().contains("in negate(-2G)"), err.toString());
  }

  @Test
  void anExceptionIsNamedWithItsInput() throws IOException {
    assertEquals(1, run("counts", jar(LADDER.replace("FIRST_BIT", "-8"))));
    assertTrue(err.toString().matches("(?s).*threw .*Bounds.* in k \\* P for k = 0 .*"), "" + err);
  }

  @Test
  void aFileWithNothingToRunIsRefused() throws IOException {
    assertEquals(1, run("counts", jar("")));
    assertEquals(1, run("counts", Files.writeString(folder.resolve("text.jar"), "text")));
    assertEquals(1, run("counts", folder.resolve("missing.jar")));
    assertTrue(
        err.toString().matches("(?s).*has no public strategy.*is not a jar.*is not a file.*"),
        err.toString());
  }

  @Test
  void oneMistypedNameAmongSeveralIsRefused() throws IOException {
    assertEquals(2, run("variants", good(), "--only", "gamma", "epsilon"));
    assertTrue(err.toString().contains("No name begins with epsilon"), err.toString());
  }

  private int run(String benchmark, Path jar, String... more) {
    List<String> args = new ArrayList<>(List.of(benchmark, "--quick", "--csv"));
    args.addAll(List.of("--jar", jar.toString()));
    args.addAll(List.of(more));
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(args.toArray(String[]::new));
  }

  private Path good() throws IOException {
    return jar(LADDER.replace("FIRST_BIT", "0") + PROVIDER.replace("OVERRIDE", ""));
  }

  private Path jar(String members) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Mine.java"),
            "package my; import eid.pace.provider.*; import eid.pace.provider.builtin.*;"
                + " import eid.pace.strategy.*; public class Mine {"
                + members
                + "}");
    String classes = folder.resolve("classes").toString();
    Path jar = folder.resolve("my own.jar");
    String path = System.getProperty("java.class.path");
    tool("javac", "-proc:none", "-cp", path, "-d", classes, source.toString());
    tool("jar", "cf", jar.toString(), "-C", classes, ".");
    return jar;
  }

  private static void tool(String name, String... args) {
    assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args));
  }
}
