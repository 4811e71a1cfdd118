package eid.pace.benchmarks.support;

import java.util.stream.DoubleStream;

/** Summaries of timings. */
public final class Statistics {
  private Statistics() {}

  /** Returns the median of one or more values. */
  public static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
