package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * A way to multiply an element that is not known ahead.
 *
 * <p>Every strategy is immutable and thread-safe, and gives the right result on every {@link
 * Group}. A scalar is unsigned and big-endian, below the order and no longer than it, and may be
 * zero. A strategy changes none of its arguments, and wipes what it derives from a scalar.
 */
public abstract class VariableBaseStrategy {
  /** For subclasses. */
  protected VariableBaseStrategy() {}

  /** A new element, scalar * point. */
  public abstract Element multiply(Group group, byte[] scalar, Element point);
}
