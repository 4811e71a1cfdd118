package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/**
 * Variable time, for comparison only: Solinas's joint sparse form, which recodes two scalars so
 * that half of their columns are 0. Products are taken in pairs, and one without a partner in NAF.
 */
public final class JointSparseForm extends SumStrategy {

  /** The method has no parameters. */
  public JointSparseForm() {}

  public Element sum(
      Group group, byte[] baseScalar, BasePoint base, byte[][] scalars, Element[] points) {
    return new Columns().sum(group, baseScalar, base, scalars, points, 2);
  }

  private static final class Columns extends Pairing {
    Columns() {}

    Term pair(Group group, byte[] j, Element p, byte[] k, Element q) {
      // In this order the column (u, v) is the pick 3u + v.
      Element[] entries = {q, group.newElement(), p, Multiples.sum(group, p, q)};
      group.subtract(entries[1], p, q);
      Table table = group.newTable(entries);
      group.wipe(entries[1]);
      group.wipe(entries[3]);

      int[] picks = new int[8 * Math.max(j.length, k.length) + 1];
      int carryOfJ = 0;
      int carryOfK = 0;
      for (int i = 0; i < picks.length; i++) {
        int restOfJ = (Digits.window(j, i, 3) + carryOfJ) & 7;
        int restOfK = (Digits.window(k, i, 3) + carryOfK) & 7;
        int u = digit(restOfJ, restOfK);
        int v = digit(restOfK, restOfJ);
        carryOfJ = (Digits.bit(j, i) + carryOfJ - u) >> 1;
        carryOfK = (Digits.bit(k, i) + carryOfK - v) >> 1;
        picks[i] = 3 * u + v;
      }
      return new Term(picks, table, true);
    }

    /** The NAF's digit, turned round where that lines the next one up with the other scalar's. */
    private static int digit(int rest, int otherRest) {
      if ((rest & 1) == 0) {
        return 0;
      }
      int digit = 2 - (rest & 3);
      return (rest == 3 || rest == 5) && (otherRest & 3) == 2 ? -digit : digit;
    }
  }
}
