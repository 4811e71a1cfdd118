package eid.pace.benchmarks.leakage;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * Welch's t-test of two samples.
 *
 * @param difference the first mean less the second
 * @param standardError that of the difference
 */
record Welch(double difference, double standardError) {
  private static final int CROPS = 100;

  /** Below this many values in either sample, t is too far from normal to be judged. */
  private static final int MIN_VALUES = 100;

  double t() {
    return difference == 0 ? 0 : difference / standardError;
  }

  static Welch of(double[] first, double[] second) {
    return new Welch(
        mean(first) - mean(second),
        Math.sqrt(variance(first) / first.length + variance(second) / second.length));
  }

  /**
   * Returns the test with the largest |t|, of the whole samples and of those below each of dudect's
   * hundred percentiles. Interrupts give timings a long tail, in which a small leak would drown.
   */
  static Welch worstCrop(double[] first, double[] second) {
    double[] pooled =
        DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).sorted().toArray();
    Welch worst = of(first, second);
    for (int i = 1; i <= CROPS; i++) {
      double limit = pooled[(int) ((1 - Math.pow(0.5, 10.0 * i / CROPS)) * pooled.length)];
      double[] a = Arrays.stream(first).filter(time -> time < limit).toArray();
      double[] b = Arrays.stream(second).filter(time -> time < limit).toArray();
      if (Math.min(a.length, b.length) >= MIN_VALUES) {
        Welch cropped = of(a, b);
        worst = Math.abs(cropped.t()) > Math.abs(worst.t()) ? cropped : worst;
      }
    }
    return worst;
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum()
        / (values.length - 1);
  }
}
