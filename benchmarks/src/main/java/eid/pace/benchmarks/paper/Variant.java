package eid.pace.benchmarks.paper;

import eid.pace.Algorithms;
import eid.pace.Equations;
import eid.pace.provider.GroupProvider;
import eid.pace.strategy.Interleaving;
import eid.pace.strategy.LimLee;
import eid.pace.strategy.WindowNaf;
import java.util.Locale;

/** Equations, with the strategies that go with them. */
enum Variant {
  DEFAULT,
  /** The paper's reference terminal. {@link StepClock} supplies its multiplications. */
  TEXTBOOK,
  ALPHA,
  BETA,
  GAMMA,
  DELTA;

  /** New algorithms, with no table yet. */
  Algorithms on(GroupProvider provider) {
    Algorithms defaults = Algorithms.defaults().withGroupProvider(provider);
    return switch (this) {
      case DEFAULT -> defaults;
      case TEXTBOOK -> defaults.withEquations(Equations.textbook());
      case ALPHA -> optimized(defaults, Equations.alpha());
      case BETA -> optimized(defaults, Equations.beta());
      case GAMMA -> optimized(defaults, Equations.gamma());
      case DELTA -> optimized(defaults, Equations.delta());
    };
  }

  /** The choices of the paper's sections 4.1 and 4.3. */
  private static Algorithms optimized(Algorithms algorithms, Equations equations) {
    return algorithms
        .withEquations(equations)
        .withFixedBase(new LimLee(5, 2))
        .withVariableBase(new WindowNaf(5))
        .withSum(new Interleaving(5, 5));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
