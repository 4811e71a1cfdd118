package eid.pace.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true to the code. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root")).normalize();
  private static final Pattern CODE_BLOCK =
      Pattern.compile("```(?:java|kotlin)\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  /** The code without its layout, and without the assertions that make an example a test. */
  private static String essence(String code) {
    return code.replaceAll("(?m)^\\s*assert.*$", "").replaceAll("\\s", "");
  }

  private static List<String> exampleSources() throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ROOT)) {
      for (Path file : (Iterable<Path>) files::iterator) {
        String name = ROOT.relativize(file).toString().replace('\\', '/');
        if (name.matches("(testing/)?[^/]+/src/.*/examples?/.*\\.java|examples/.*\\.kt")) {
          sources.add(essence(Files.readString(file)));
        }
      }
    }
    return sources;
  }

  @Test
  void everyExampleIsPartOfACompiledFile() throws IOException {
    List<String> sources = exampleSources();
    List<String> strays = new ArrayList<>();
    int blocks = 0;
    for (Path page : pages()) {
      for (MatchResult block : CODE_BLOCK.matcher(Files.readString(page)).results().toList()) {
        blocks++;
        String code = essence(block.group(1));
        if (sources.stream().noneMatch(source -> source.contains(code))) {
          strays.add(page.getFileName() + ": " + block.group(1).lines().findFirst().orElse(""));
        }
      }
    }
    assertTrue(blocks > 0);
    assertEquals(List.of(), strays);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyPageIsListedAndItsLinksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1));
    }
    String readme = Files.readString(ROOT.resolve("README.md"));
    assertTrue(page.endsWith("README.md") || readme.contains("(docs/" + page.getFileName() + ")"));
  }
}
