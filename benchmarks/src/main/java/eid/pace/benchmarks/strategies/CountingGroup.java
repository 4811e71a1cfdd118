package eid.pace.benchmarks.strategies;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.MinimalGroup;
import eid.pace.provider.Table;

/**
 * Counts every call on its way to a real group. Subtraction and the building of tables are
 * inherited, so they are seen as the additions and doublings that they consist of.
 */
final class CountingGroup extends MinimalGroup {
  long additions;
  long doublings;
  long triplings;
  long quintuplings;
  long tableEntries;

  CountingGroup(Group real) {
    super(real);
  }

  void reset() {
    additions = 0;
    doublings = 0;
    triplings = 0;
    quintuplings = 0;
    tableEntries = 0;
  }

  @Override
  public void add(Element r, Element a, Element b) {
    additions++;
    real.add(r, a, b);
  }

  @Override
  public void twice(Element r, Element a) {
    doublings++;
    real.twice(r, a);
  }

  @Override
  public void triple(Element r, Element a) {
    triplings++;
    real.triple(r, a);
  }

  @Override
  public void quintuple(Element r, Element a) {
    quintuplings++;
    real.quintuple(r, a);
  }

  @Override
  public Table newTable(Element[] elements) {
    tableEntries += elements.length;
    return super.newTable(elements);
  }

  @Override
  public void normalize(Element[] elements) {
    real.normalize(elements);
  }
}
