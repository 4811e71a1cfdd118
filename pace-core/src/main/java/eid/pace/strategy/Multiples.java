package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/** What the variable-time strategies build their tables from. Every result is a new element. */
final class Multiples {
  private Multiples() {}

  static Element sum(Group group, Element a, Element b) {
    Element sum = group.newElement();
    group.add(sum, a, b);
    return sum;
  }

  /** 2^doublings * point. */
  static Element shifted(Group group, Element point, int doublings) {
    Element result = group.newElement();
    group.copy(result, point);
    for (int i = 0; i < doublings; i++) {
      group.twice(result, result);
    }
    return result;
  }

  /** Count elements, of which element i is 2^(spacing * i) * point. */
  static Element[] powers(Group group, Element point, int spacing, int count) {
    Element[] powers = new Element[count];
    for (int i = 0; i < count; i++) {
      powers[i] = i == 0 ? shifted(group, point, 0) : shifted(group, powers[i - 1], spacing);
    }
    return powers;
  }

  /** The first count odd multiples of each point in turn. */
  static Element[] odd(Group group, Element[] points, int count) {
    Element[] entries = new Element[points.length * count];
    for (int i = 0; i < points.length; i++) {
      Table table = group.oddMultiples(points[i], count);
      for (int j = 0; j < count; j++) {
        entries[i * count + j] = group.newElement();
        group.lookup(entries[i * count + j], table, j, 1, 0, 0);
      }
      group.wipe(table);
    }
    return entries;
  }

  /** Wipes those elements that are not null. */
  static void wipe(Group group, Element[] elements) {
    for (int i = 0; i < elements.length; i++) {
      if (elements[i] != null) {
        group.wipe(elements[i]);
      }
    }
  }
}
