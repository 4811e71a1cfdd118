package examples;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.VariableBaseStrategy;

/** Montgomery's ladder. Variable time, for it indexes an array by the scalar's bits. */
public final class Ladder extends VariableBaseStrategy {
  @Override
  public Element multiply(Group group, byte[] scalar, Element point) {
    Element[] rungs = {group.newElement(), group.newElement()};
    group.copy(rungs[1], point);
    for (int i = 0; i < 8 * scalar.length; i++) {
      int bit = (scalar[i / 8] >> (7 - i % 8)) & 1;
      group.add(rungs[1 - bit], rungs[0], rungs[1]);
      group.twice(rungs[bit], rungs[bit]);
    }
    group.wipe(rungs[1]);
    return rungs[0];
  }
}
