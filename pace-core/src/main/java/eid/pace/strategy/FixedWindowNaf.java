package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: {@link FixedWindow} on the non-adjacent form, whose windows
 * reach only two thirds as high.
 */
public final class FixedWindowNaf extends FixedBaseStrategy implements Precomputation {
  private final int width;

  /**
   * Windows of this many digits.
   *
   * @throws IllegalArgumentException unless the width is 2 to 8
   */
  public FixedWindowNaf(int width) {
    this.width = Digits.checkNafWidth(width);
  }

  public Element multiply(Group group, byte[] scalar, BasePoint base) {
    Table table = base.table(group, this);
    int[] naf = Digits.naf(scalar, 2);
    int[] windows = new int[table.size()];
    for (int i = 0; i < windows.length; i++) {
      windows[i] = Digits.take(naf, i * width, width);
    }
    // The largest window is 1010... in binary.
    return Buckets.sum(group, windows, table, (2 << width) / 3);
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "fixed-window-naf-" + width;
  }

  /** Entry i is 2^(width * i) times the generator. */
  public Element[] compute(Group group, Element generator) {
    int windows = Digits.divideUp(group.parameters().orderBits() + 1, width);
    return Multiples.powers(group, generator, width, windows);
  }
}
