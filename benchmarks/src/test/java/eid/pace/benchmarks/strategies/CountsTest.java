package eid.pace.benchmarks.strategies;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.desktop.internal.StrategyNames;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class CountsTest {
  /** The additions that the paper's formulas give once no identity is added. */
  private static final Map<String, Double> CORRECTED_ADDITIONS =
      Map.of(
          "fixed-window-4", 64 * 15.0 / 16 - 1 + 14,
          "lim-lee-4-1", 64 * 15.0 / 16 - 1,
          "lim-lee-4-2", 64 * 15.0 / 16 - 1);

  private static final Map<String, String[]> ROWS = new LinkedHashMap<>();

  @BeforeAll
  static void count() {
    StringWriter out = new StringWriter();
    CommandLine command =
        new CommandLine(new CountsBenchmark())
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(new StringWriter()));
    assertEquals(0, command.execute("--quick", "--csv"));
    List<String> lines = out.toString().lines().toList();
    assertEquals(
        "algorithm,additions,doublings,points,paper_additions,paper_doublings,paper_points",
        lines.get(0));
    lines.stream().skip(1).map(line -> line.split(",", -1)).forEach(row -> ROWS.put(row[0], row));
  }

  @Test
  void countsAreWithinFivePercentOfThePaperOrExplained() {
    List<String[]> compared = ROWS.values().stream().filter(row -> !row[4].isEmpty()).toList();
    assertEquals(16, compared.size());
    for (String[] row : compared) {
      String name = row[0];
      if (CORRECTED_ADDITIONS.containsKey(name)) {
        assertEquals(CORRECTED_ADDITIONS.get(name), number(row[1]), 0.5, name);
      } else {
        assertEquals(number(row[4]), number(row[1]), 0.05 * number(row[4]), name);
      }
      assertEquals(number(row[5]), number(row[2]), 0.05 * number(row[5]), name);
      assertEquals(name.equals("jsf") ? "4" : row[6], row[3], name);
    }
  }

  @Test
  void multibaseTradesAdditionsAndDoublingsForLargerSteps() {
    Counts chain = Counts.of(Kind.VARIABLE_BASE, "multibase-5", 50);
    assertTrue(chain.additions() < 0.9 * number(ROWS.get("wnaf-5")[1]), chain.toString());
    assertTrue(chain.triplings() > 10 && chain.quintuplings() > 5, chain.toString());
  }

  @Test
  void everyStrategyIsCounted() {
    Stream.of(
            StrategyNames.variableBaseNames(),
            StrategyNames.fixedBaseNames(),
            StrategyNames.sumNames())
        .flatMap(List::stream)
        .forEach(name -> assertTrue(ROWS.containsKey(name), name));
  }

  /** The manual's means are of more runs, so they may differ a little. */
  @Test
  void manualGivesTheseCounts() throws IOException {
    List<String> manual =
        Files.readAllLines(Path.of(System.getProperty("project.root"), "docs", "strategies.md"));
    ROWS.forEach(
        (name, row) -> {
          String[] cells =
              manual.stream()
                  .filter(line -> line.matches("\\| `" + name + "` \\| \\d.*"))
                  .findFirst()
                  .orElseThrow(() -> new AssertionError(name + " is not in the manual"))
                  .split(" *\\| *");
          for (int i = 1; i <= 3; i++) {
            assertEquals(number(row[i]), number(cells[i + 1]), 0.015 * number(row[i]), name);
          }
        });
  }

  private static double number(String cell) {
    return Double.parseDouble(cell);
  }
}
