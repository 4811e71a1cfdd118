package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: each scalar in w-NAF, all on one chain of doublings. Every
 * table is built anew, and a short scalar costs fewer additions.
 */
public final class Interleaving extends SumStrategy {
  private final int baseWidth;
  private final int width;

  /**
   * Windows of baseWidth bits for the generator, and of width bits for the other points.
   *
   * @throws IllegalArgumentException unless both widths are 2 to 8
   */
  public Interleaving(int baseWidth, int width) {
    this.baseWidth = Digits.checkNafWidth(baseWidth);
    this.width = Digits.checkNafWidth(width);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    Term first = Term.naf(group, baseScalar, base.element(), baseWidth);
    return Term.sum(group, Term.naf(group, first, scalars, points, width));
  }
}
