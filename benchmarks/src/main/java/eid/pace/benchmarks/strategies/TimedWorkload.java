package eid.pace.benchmarks.strategies;

import eid.pace.provider.Element;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One strategy on one provider, for JMH. */
@State(Scope.Thread)
public class TimedWorkload {
  /** Too many scalars for a branch predictor to learn. */
  private static final int INPUTS = 1024;

  @Param("VARIABLE_BASE")
  public Kind kind;

  @Param("wnaf-5")
  public String name;

  @Param(Entrant.BUILT_IN)
  public String provider;

  private Workload workload;

  @Setup
  public void buildTable() {
    workload = new Workload(kind, name, Entrant.group(provider), INPUTS);
  }

  @Benchmark
  public Element multiply() {
    return workload.run();
  }
}
