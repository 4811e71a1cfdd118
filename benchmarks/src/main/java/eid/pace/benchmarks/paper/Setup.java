package eid.pace.benchmarks.paper;

import java.io.Serializable;

/** A terminal to measure, and what it knows when the card arrives. */
record Setup(Variant variant, State state, boolean overlap) implements Serializable {
  enum State {
    /** The paper's state 1: a new terminal with an empty store. */
    FIRST_RUN,
    /** Its state 2: a new terminal, which has loaded its store and prepared its keys. */
    STORED,
    /** One terminal for all handshakes, with nothing prepared. Only this is timed by step. */
    RUNNING
  }
}
