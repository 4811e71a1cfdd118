package eid.pace.benchmarks.strategies;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Counts every call on its way to a real group. Subtraction and the building of tables are
 * inherited, so they are seen as the additions and doublings that they consist of.
 */
final class CountingGroup extends Group {
  long additions;
  long doublings;
  long triplings;
  long quintuplings;
  long tableEntries;

  private final Group real;

  CountingGroup(Group real) {
    super(real.parameters());
    this.real = real;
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

  @Override
  public Element newElement() {
    return real.newElement();
  }

  @Override
  public Element decode(byte[] encoding) {
    return real.decode(encoding);
  }

  @Override
  public byte[] encode(Element a) {
    return real.encode(a);
  }

  @Override
  public boolean isIdentity(Element a) {
    return real.isIdentity(a);
  }

  @Override
  public void copy(Element r, Element a) {
    real.copy(r, a);
  }

  @Override
  public void negate(Element r, Element a) {
    real.negate(r, a);
  }
}
