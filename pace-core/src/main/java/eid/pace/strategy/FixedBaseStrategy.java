package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * A way to multiply the generator, usually with a table that outlives the handshake. The rules of
 * {@link VariableBaseStrategy} hold here too.
 */
public abstract class FixedBaseStrategy {
  /** For subclasses. */
  protected FixedBaseStrategy() {}

  /** A new element, scalar * base. */
  public abstract Element multiply(Group group, byte[] scalar, BasePoint base);

  /** The table that is worth building ahead or storing for this strategy, or null. */
  public Precomputation precomputation() {
    return null;
  }
}
