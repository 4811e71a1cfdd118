package eid.pace.benchmarks.paper;

import eid.pace.Algorithms;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.provider.GroupProvider;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import java.io.Serializable;

/**
 * A terminal to measure, and what it knows when the card arrives.
 *
 * @param strategy a user's strategy, which replaces the variant's own of its kind; or null
 */
record Setup(Variant variant, State state, boolean overlap, UserClass strategy)
    implements Serializable {
  Setup(Variant variant, State state, boolean overlap) {
    this(variant, state, overlap, null);
  }

  /** New algorithms, with no table yet. */
  Algorithms on(GroupProvider provider) {
    Algorithms algorithms = variant.on(provider);
    if (strategy == null) {
      return algorithms;
    }
    if (strategy.is(VariableBaseStrategy.class)) {
      return algorithms.withVariableBase(strategy.create(VariableBaseStrategy.class));
    }
    return strategy.is(FixedBaseStrategy.class)
        ? algorithms.withFixedBase(strategy.create(FixedBaseStrategy.class))
        : algorithms.withSum(strategy.create(SumStrategy.class));
  }

  enum State {
    /** The paper's state 1: a new terminal with an empty store. */
    FIRST_RUN,
    /** Its state 2: a new terminal, which has loaded its store and prepared its keys. */
    STORED,
    /** One terminal for all handshakes, with nothing prepared. Only this is timed by step. */
    RUNNING
  }
}
