package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/** Variable time, for comparison only: a window that slides down the non-adjacent form. */
public final class SlidingWindowNaf extends VariableBaseStrategy {
  private final int width;

  /**
   * Windows of up to this many digits, on a table of about 2^width / 3 odd multiples.
   *
   * @throws IllegalArgumentException unless the width is 2 to 8
   */
  public SlidingWindowNaf(int width) {
    this.width = Digits.checkNafWidth(width);
  }

  public Element multiply(Group group, byte[] scalar, Element point) {
    int[] digits = Digits.naf(scalar, 2);
    int top = digits.length - 1;
    while (top >= 0) {
      int bottom = top;
      if (digits[top] != 0) {
        bottom = Math.max(top - width + 1, 0);
        while (digits[bottom] == 0) {
          bottom++;
        }
        digits[bottom] = Digits.take(digits, bottom, top - bottom + 1);
      }
      top = bottom - 1;
    }
    return Term.odd(group, digits, point, Digits.oddNafValues(width)).evaluate(group);
  }
}
