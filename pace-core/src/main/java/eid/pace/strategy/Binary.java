package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/** Variable time, for comparison only: double and add, from the top bit down. */
public final class Binary extends VariableBaseStrategy {

  /** The method has no parameters. */
  public Binary() {}

  public Element multiply(Group group, byte[] scalar, Element point) {
    int[] bits = Digits.windows(scalar, 1, 8 * scalar.length);
    return Term.odd(group, bits, point, 1).evaluate(group);
  }
}
