package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: the non-adjacent form, whose digits are 0, 1 and -1, and two
 * thirds of them 0.
 */
public final class Naf extends VariableBaseStrategy {

  /** The method has no parameters. */
  public Naf() {}

  public Element multiply(Group group, byte[] scalar, Element point) {
    return Term.naf(group, scalar, point, 2).evaluate(group);
  }
}
