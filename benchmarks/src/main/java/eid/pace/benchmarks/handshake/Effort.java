package eid.pace.benchmarks.handshake;

/**
 * How long one curve is measured.
 *
 * @param warmPatience the rounds in a row without a gain that end a warm measurement
 * @param xintPatience the same without a compiler, where there is little to wait for
 * @param coldRuns the new processes for each contender
 */
record Effort(int warmPatience, int xintPatience, int coldRuns) {

  static final Effort NORMAL = new Effort(10, 1, 3);
  static final Effort THOROUGH = new Effort(40, 6, 11);
}
