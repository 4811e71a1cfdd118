package eid.pace.benchmarks.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Rows under named columns, as aligned text or as CSV (RFC 4180). */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  /** Starts a table with these column names. */
  public Table(String... columns) {
    rows.add(List.of(columns));
  }

  /** Adds a row with one cell for each column. A null cell has no value. */
  public void add(Object... cells) {
    if (cells.length != rows.get(0).size()) {
      throw new IllegalArgumentException(cells.length + " cells for the columns " + rows.get(0));
    }
    rows.add(Arrays.stream(cells).map(cell -> cell == null ? "" : cell.toString()).toList());
  }

  /** Formats a number the same way in every locale. */
  public static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value);
  }

  /** Returns the table with its numbers aligned to the right, and a dash for no value. */
  public String toText() {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int i = 0; i < rows.get(0).size(); i++) {
      List<String> cells = column(i);
      int width = cells.stream().mapToInt(String::length).max().orElseThrow();
      boolean numeric = cells.stream().skip(1).allMatch(cell -> cell.matches("[-+0-9.]+"));
      for (int row = 0; row < cells.size(); row++) {
        String gap = " ".repeat(width - cells.get(row).length());
        lines.get(row).append(numeric ? gap + cells.get(row) : cells.get(row) + gap).append("  ");
      }
    }
    return lines.stream()
        .map(line -> line.toString().stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  /** Returns the table as CSV, with the column names in its first line. */
  public String toCsv() {
    return rows.stream()
        .map(row -> row.stream().map(Table::quoted).collect(Collectors.joining(",", "", "\n")))
        .collect(Collectors.joining());
  }

  private List<String> column(int index) {
    return rows.stream().map(row -> row.get(index).isEmpty() ? "-" : row.get(index)).toList();
  }

  private static String quoted(String cell) {
    return cell.matches("[^,\"\r\n]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
  }
}
