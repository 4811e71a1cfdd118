package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Fixed windows whose group operations and table reads are the same for every scalar. On a curve
 * every digit is odd and signed; in a modular group, where negation is dear, digits are unsigned
 * and one bit shorter. A short scalar takes as long as any other.
 */
public final class ConstantTimeWindow extends VariableBaseStrategy {
  private final int width;

  /**
   * Windows of this many bits, on a table of 2^(width - 1) elements.
   *
   * @throws IllegalArgumentException unless the width is 2 to 8
   */
  public ConstantTimeWindow(int width) {
    this.width = RegularTerm.checkWidth(width);
  }

  public Element multiply(Group group, byte[] scalar, Element point) {
    return RegularTerm.sum(
        group, new RegularTerm[] {RegularTerm.windows(group, scalar, point, width)});
  }
}
