package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: one addition for each set bit, on a table of all the
 * generator's doublings.
 */
public final class FixedBinary extends FixedBaseStrategy implements Precomputation {

  /** The method has no parameters. */
  public FixedBinary() {}

  public Element multiply(Group group, byte[] scalar, BasePoint base) {
    Table table = base.table(group, this);
    return Buckets.sum(group, Digits.windows(scalar, 1, table.size()), table, 1);
  }

  public Precomputation precomputation() {
    return this;
  }

  public String name() {
    return "fixed-binary";
  }

  /** Entry i is 2^i times the generator. */
  public Element[] compute(Group group, Element generator) {
    return Multiples.powers(group, generator, 1, group.parameters().orderBits());
  }
}
