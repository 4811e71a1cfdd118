package eid.pace.javame;

import eid.pace.Algorithms;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.ConstantTimeComb;
import eid.pace.strategy.ConstantTimeInterleaving;

/** The default algorithms, with a smaller table: a phone's heap holds the classes too. */
final class SmallHeap {
  private static final int TEETH = 5;
  private static final int BLOCKS = 2;
  private static final int WINDOW = 5;

  private SmallHeap() {}

  /** Each result starts without tables. */
  static Algorithms algorithms() {
    ConstantTimeComb comb = new ConstantTimeComb(TEETH, BLOCKS, new ConstantTimeComb(TEETH, 1));
    return Algorithms.defaults()
        .withGroupProvider(new BuiltInGroups())
        .withFixedBase(comb)
        .withSum(new ConstantTimeInterleaving(comb, WINDOW));
  }
}
