package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: fixed-base windowing, with one stored element for each window
 * and no doubling.
 */
public final class FixedWindow extends FixedBaseStrategy implements Precomputation {
  private final int width;

  /**
   * Windows of this many bits.
   *
   * @throws IllegalArgumentException unless the width is 1 to 8
   */
  public FixedWindow(int width) {
    this.width = Digits.checkRange("window width", width, 1, Digits.MAX_WIDTH);
  }

  public Element multiply(Group group, byte[] scalar, BasePoint base) {
    Table table = base.table(group, this);
    return Buckets.sum(group, Digits.windows(scalar, width, table.size()), table, (1 << width) - 1);
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "fixed-window-" + width;
  }

  /** Entry i is 2^(width * i) times the generator. */
  public Element[] compute(Group group, Element generator) {
    int windows = Digits.divideUp(group.parameters().orderBits(), width);
    return Multiples.powers(group, generator, width, windows);
  }
}
