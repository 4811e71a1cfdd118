package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: the width-w non-adjacent form, with one addition for every w
 * + 1 bits on average.
 */
public final class WindowNaf extends VariableBaseStrategy {
  private final int width;

  /**
   * Windows of this many bits, on a table of 2^(width - 2) odd multiples.
   *
   * @throws IllegalArgumentException unless the width is 2 to 8
   */
  public WindowNaf(int width) {
    this.width = Digits.checkNafWidth(width);
  }

  public Element multiply(Group group, byte[] scalar, Element point) {
    return Term.naf(group, scalar, point, width).evaluate(group);
  }
}
