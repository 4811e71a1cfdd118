package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/** A running sum that starts as the identity, and spends no group operation while it is that. */
final class Accumulator {
  private final Group group;
  private final Element sum;
  private final Element entry;
  private boolean empty = true;

  Accumulator(Group group) {
    this.group = group;
    this.sum = group.newElement();
    this.entry = group.newElement();
  }

  /** Multiplies the sum by 2, 3 or 5. */
  void scale(int factor) {
    if (empty) {
      return;
    }
    if (factor == 2) {
      group.twice(sum, sum);
    } else if (factor == 3) {
      group.triple(sum, sum);
    } else {
      group.quintuple(sum, sum);
    }
  }

  void add(Element element) {
    if (empty) {
      group.copy(sum, element);
    } else {
      group.add(sum, sum, element);
    }
    empty = false;
  }

  void add(Accumulator other) {
    if (!other.empty) {
      add(other.sum);
    }
  }

  void add(Table table, int index, boolean negated) {
    group.lookup(entry, table, index, 1, 0, negated ? -1 : 0);
    add(entry);
  }

  /** Hands the sum over. */
  Element finish() {
    group.wipe(entry);
    return sum;
  }
}
