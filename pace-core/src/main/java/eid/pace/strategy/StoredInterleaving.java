package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: {@link Interleaving} on a table of the generator that
 * outlives the handshake, so that a wider window pays there.
 */
public final class StoredInterleaving extends SumStrategy implements Precomputation {
  private final int baseWidth;
  private final int width;

  /**
   * Windows of baseWidth bits on 2^(baseWidth - 2) stored multiples of the generator, and of width
   * bits for the other points.
   *
   * @throws IllegalArgumentException unless both widths are 2 to 8
   */
  public StoredInterleaving(int baseWidth, int width) {
    this.baseWidth = Digits.checkNafWidth(baseWidth);
    this.width = Digits.checkNafWidth(width);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    Term first = Term.odd(Digits.naf(baseScalar, baseWidth), base.table(group, this), 0);
    return Term.sum(group, Term.naf(group, first, scalars, points, width));
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "odd-multiples-" + baseWidth;
  }

  /** Entry i is 2i + 1 times the generator. */
  public Element[] compute(Group group, Element generator) {
    return Multiples.odd(group, new Element[] {generator}, 1 << (baseWidth - 2));
  }
}
