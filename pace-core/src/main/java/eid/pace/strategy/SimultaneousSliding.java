package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: {@link Simultaneous} with a window that skips the bits where
 * both scalars are 0.
 */
public final class SimultaneousSliding extends SumStrategy {
  private final JointWindows windows;

  /**
   * Windows of this many bits, on a table of 3 * 4^(width - 1) elements for each pair.
   *
   * @throws IllegalArgumentException unless the width is 1 to 4
   */
  public SimultaneousSliding(int width) {
    this.windows = new JointWindows(width, true);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    return windows.sum(group, baseScalar, base, scalars, points, windows.width + 1);
  }
}
