package eid.pace.benchmarks.strategies;

/** The three jobs that a strategy can have. */
public enum Kind {
  VARIABLE_BASE("Variable base: k * P"),
  FIXED_BASE("Fixed base: k * G"),
  SUM("Sum: j * G + k * P");

  final String title;

  Kind(String title) {
    this.title = title;
  }
}
