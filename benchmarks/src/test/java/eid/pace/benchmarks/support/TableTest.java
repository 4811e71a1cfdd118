package eid.pace.benchmarks.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** The two forms of a table, and the median. */
class TableTest {
  private final Table table = new Table("name", "ms");

  @Test
  void textAlignsWordsLeftAndNumbersRight() {
    table.add("a", Table.decimal(12.345, 1));
    table.add("longer", null);
    assertEquals("name      ms\na       12.3\nlonger     -\n", table.toText());
  }

  @Test
  void csvQuotesOnlyWhatNeedsIt() {
    table.add("a, \"b\"", 1);
    table.add("c", null);
    assertEquals("name,ms\n\"a, \"\"b\"\"\",1\nc,\n", table.toCsv());
  }

  @Test
  void rowOfTheWrongWidthIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> table.add("a"));
  }

  @Test
  void medianOfOddAndEvenCounts() {
    assertEquals(2, Statistics.median(DoubleStream.of(9, 1, 2)));
    assertEquals(2.5, Statistics.median(DoubleStream.of(9, 1, 2, 3)));
  }
}
