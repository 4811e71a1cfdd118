package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: Shamir's trick, where one addition serves a window of two
 * scalars. Products are taken in pairs, and one without a partner in a NAF of width + 1.
 */
public final class Simultaneous extends SumStrategy {
  private final JointWindows windows;

  /**
   * Windows of this many bits, on a table of 4^width - 1 elements for each pair.
   *
   * @throws IllegalArgumentException unless the width is 1 to 4
   */
  public Simultaneous(int width) {
    this.windows = new JointWindows(width, false);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    return windows.sum(group, baseScalar, base, scalars, points, windows.width + 1);
  }
}
