package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * One product of a variable-time sum: a table, and for each step of a chain the entry to add there.
 * A pick of n adds entry n - 1, one of -n subtracts it, and 0 adds nothing.
 */
final class Term {
  private final int[] picks;
  private final Table table;
  private final boolean ownsTable;

  /** In a modular group, where negating is an inversion, the entries negated so far. */
  private Element[] negatives;

  /** Takes over the picks, and the table unless it is one of the generator's cached ones. */
  Term(int[] picks, Table table, boolean ownsTable) {
    this.picks = picks;
    this.table = table;
    this.ownsTable = ownsTable;
  }

  /** Odd digits on a new table of the point's first count odd multiples. */
  static Term odd(Group group, int[] digits, Element point, int count) {
    return new Term(toPicks(digits, 0), group.oddMultiples(point, count), true);
  }

  /** Odd digits on a cached table, whose odd multiples begin at entry first. */
  static Term odd(int[] digits, Table table, int first) {
    return new Term(toPicks(digits, first), table, false);
  }

  static Term naf(Group group, byte[] scalar, Element point, int width) {
    return odd(group, Digits.naf(scalar, width), point, 1 << (width - 2));
  }

  /** The terms of these products in w-NAF, after the given one. */
  static Term[] naf(Group group, Term first, byte[][] scalars, Element[] points, int width) {
    Term[] terms = new Term[points.length + 1];
    terms[0] = first;
    for (int i = 0; i < points.length; i++) {
      terms[i + 1] = naf(group, scalars[i], points[i], width);
    }
    return terms;
  }

  /** Adds the terms up on one chain of doublings, and uses them up. */
  static Element sum(Group group, Term[] terms) {
    int steps = 0;
    for (int i = 0; i < terms.length; i++) {
      steps = Math.max(steps, terms[i].picks.length);
    }
    Accumulator sum = new Accumulator(group);
    for (int step = steps - 1; step >= 0; step--) {
      sum.scale(2);
      for (int i = 0; i < terms.length; i++) {
        terms[i].addTo(group, sum, step);
      }
    }
    for (int i = 0; i < terms.length; i++) {
      terms[i].wipe(group);
    }
    return sum.finish();
  }

  /** The value of this term alone, which it uses up. */
  Element evaluate(Group group) {
    return sum(group, new Term[] {this});
  }

  void addTo(Group group, Accumulator sum, int step) {
    int pick = step < picks.length ? picks[step] : 0;
    if (pick < 0 && !group.parameters().isEllipticCurve()) {
      sum.add(negative(group, -pick - 1));
    } else if (pick != 0) {
      sum.add(table, Math.abs(pick) - 1, pick < 0);
    }
  }

  void wipe(Group group) {
    Digits.wipe(picks);
    if (negatives != null) {
      Multiples.wipe(group, negatives);
    }
    if (ownsTable) {
      group.wipe(table);
    }
  }

  private Element negative(Group group, int index) {
    if (negatives == null) {
      negatives = new Element[table.size()];
    }
    if (negatives[index] == null) {
      negatives[index] = group.newElement();
      group.lookup(negatives[index], table, index, 1, 0, -1);
    }
    return negatives[index];
  }

  private static int[] toPicks(int[] digits, int first) {
    for (int i = 0; i < digits.length; i++) {
      if (digits[i] != 0) {
        int pick = first + (Math.abs(digits[i]) + 1) / 2;
        digits[i] = digits[i] < 0 ? -pick : pick;
      }
    }
    return digits;
  }
}
