package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * A sum on one chain of doublings, whose group operations and table reads are the same for all
 * scalars. The other points get the windows of {@link ConstantTimeWindow}, and the generator's comb
 * joins for the last few doublings.
 *
 * <p>By then the running sum holds most bits of a secret scalar. So even a card that sends the
 * generator or its negative cannot make an addition meet equal or opposite points, short of
 * guessing those bits.
 */
public final class ConstantTimeInterleaving extends SumStrategy {
  private final ConstantTimeComb comb;
  private final int width;

  /**
   * This comb for the generator, and windows of this width for the other points.
   *
   * @throws IllegalArgumentException unless there is a comb and the width is 2 to 8
   */
  public ConstantTimeInterleaving(ConstantTimeComb comb, int width) {
    if (comb == null) {
      throw new IllegalArgumentException("The comb is null");
    }
    this.comb = comb;
    this.width = RegularTerm.checkWidth(width);
  }

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    RegularTerm[] terms = new RegularTerm[points.length + 1];
    for (int i = 0; i < points.length; i++) {
      terms[i] = RegularTerm.windows(group, scalars[i], points[i], width);
    }
    terms[points.length] = comb.term(group, baseScalar, base);
    return RegularTerm.sum(group, terms);
  }

  public Precomputation precomputation() {
    return comb;
  }
}
