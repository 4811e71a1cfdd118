package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * A way to add a multiple of the generator to multiples of other elements. The rules of {@link
 * VariableBaseStrategy} hold here too.
 */
public abstract class SumStrategy {
  /** For subclasses. */
  protected SumStrategy() {}

  /**
   * A new element, baseScalar * base + scalars[0] * points[0] + scalars[1] * points[1] and so on.
   * There is at least one point (the equations use one or two), and the scalars may differ in
   * length. A point may be the generator, its negative, or any other multiple.
   */
  public abstract Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points);

  /** The table that is worth building ahead or storing for this strategy, or null. */
  public Precomputation precomputation() {
    return null;
  }
}
