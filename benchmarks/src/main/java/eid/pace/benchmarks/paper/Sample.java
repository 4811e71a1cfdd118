package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.support.Statistics;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * One handshake, in milliseconds of the wall clock.
 *
 * @param prepare what came before the tap
 * @param tap from the tap to the channel
 * @param terminal the part of that in which the card was not working
 */
record Sample(double prepare, double tap, double terminal, Map<PaperStep, Double> steps)
    implements Serializable {

  static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
    return Statistics.median(samples.stream().mapToDouble(figure));
  }

  /** Leaves out the first half, in which classes were loaded and compiled. */
  static List<Sample> settled(List<Sample> samples) {
    return samples.subList(samples.size() / 2, samples.size());
  }
}
