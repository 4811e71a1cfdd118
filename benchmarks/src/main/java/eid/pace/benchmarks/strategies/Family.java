package eid.pace.benchmarks.strategies;

import static eid.pace.benchmarks.strategies.Kind.FIXED_BASE;
import static eid.pace.benchmarks.strategies.Kind.SUM;
import static eid.pace.benchmarks.strategies.Kind.VARIABLE_BASE;

import java.util.Arrays;
import java.util.List;

/** A strategy at growing table sizes: one line of the plot. A W in its shape is the width. */
record Family(Kind kind, String shape, List<String> names) {
  static final List<Family> ALL =
      List.of(
          of(VARIABLE_BASE, "constant-time-window-W", 3, 4, 5, 6, 7),
          single(VARIABLE_BASE, "binary"),
          single(VARIABLE_BASE, "naf"),
          of(VARIABLE_BASE, "wnaf-W", 3, 4, 5, 6, 8),
          of(VARIABLE_BASE, "sliding-naf-W", 3, 4, 5, 7),
          of(VARIABLE_BASE, "multibase-W", 2, 4, 5, 7),
          of(FIXED_BASE, "constant-time-comb-W-4", 3, 4, 5, 6, 8),
          single(FIXED_BASE, "fixed-binary"),
          of(FIXED_BASE, "fixed-window-W", 5, 4, 3),
          of(FIXED_BASE, "fixed-window-naf-W", 6, 5, 3),
          of(FIXED_BASE, "lim-lee-W-1", 4, 5, 6, 8),
          of(FIXED_BASE, "lim-lee-W-2", 3, 4, 5, 8),
          of(SUM, "constant-time-interleaved-W-4-5", 3, 4, 6),
          single(SUM, "jsf"),
          of(SUM, "simultaneous-W", 1, 2, 3),
          of(SUM, "simultaneous-sliding-W", 2, 3),
          of(SUM, "interleaved-W", 3, 4, 5, 7),
          of(SUM, "interleaved-stored-W-5", 5, 8),
          of(SUM, "illc-128-W", 3, 5, 6));

  private static Family of(Kind kind, String shape, int... widths) {
    return new Family(
        kind,
        shape,
        Arrays.stream(widths).mapToObj(w -> shape.replace("W", Integer.toString(w))).toList());
  }

  private static Family single(Kind kind, String name) {
    return new Family(kind, name, List.of(name));
  }
}
