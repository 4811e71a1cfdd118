package eid.pace.benchmarks.strategies;

/**
 * The mean cost of one run of a strategy. The operations include the tables that it builds anew,
 * and not the generator's lasting table. The points are the entries of both.
 */
record Counts(
    double additions, double doublings, double triplings, double quintuplings, long points) {
  static Counts of(Kind kind, String name, int runs) {
    return of(new Entrant(kind, name, Entrant.BUILT_IN), runs);
  }

  static Counts of(Entrant entrant, int runs) {
    CountingGroup group = new CountingGroup(Entrant.group(entrant.provider()));
    Workload workload = new Workload(entrant.kind(), entrant.strategy(), group, runs);
    group.reset();
    for (int i = 0; i < runs; i++) {
      workload.run();
    }
    double divisor = runs;
    return new Counts(
        group.additions / divisor,
        group.doublings / divisor,
        group.triplings / divisor,
        group.quintuplings / divisor,
        workload.lastingPoints() + Math.round(group.tableEntries / divisor));
  }
}
