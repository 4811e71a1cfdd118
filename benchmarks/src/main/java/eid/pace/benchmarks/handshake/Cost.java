package eid.pace.benchmarks.handshake;

import eid.pace.benchmarks.support.Statistics;
import java.util.List;

/** What one handshake costs the terminal. The bytes are 0 where they are not measured. */
record Cost(double nanos, double allocatedBytes) {
  static Cost median(List<Cost> costs) {
    return new Cost(
        Statistics.median(costs.stream().mapToDouble(Cost::nanos)),
        Statistics.median(costs.stream().mapToDouble(Cost::allocatedBytes)));
  }
}
