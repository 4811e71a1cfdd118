package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/** One window over the bits of two scalars, on a table of the sums a * p + b * q. */
final class JointWindows extends Pairing {
  private static final int MAX_WIDTH = 4;

  final int width;

  /** A sliding window ends at a set bit, so its table needs no sum with a and b both even. */
  private final boolean sliding;

  JointWindows(int width, boolean sliding) {
    this.width = Digits.checkRange("window width", width, 1, MAX_WIDTH);
    this.sliding = sliding;
  }

  Term pair(Group group, byte[] j, Element p, byte[] k, Element q) {
    Element[] sums = sums(group, p, q);
    Element[] entries = new Element[sliding ? sums.length / 4 * 3 : sums.length - 1];
    int[] pickOfSum = new int[sums.length];
    int stored = 0;
    for (int i = 1; i < sums.length; i++) {
      if (isStored(i)) {
        entries[stored++] = sums[i];
        pickOfSum[i] = stored;
      }
    }
    Table table = group.newTable(entries);
    Multiples.wipe(group, sums);

    int[] picks = new int[Math.max(Digits.bitLength(j), Digits.bitLength(k))];
    int top = picks.length - 1;
    while (top >= 0) {
      int bottom = sliding ? slide(j, k, top) : top - top % width;
      int bits = top - bottom + 1;
      int a = Digits.window(j, bottom, bits);
      int b = Digits.window(k, bottom, bits);
      picks[bottom] = pickOfSum[a + (b << width)];
      top = bottom - 1;
    }
    return new Term(picks, table, true);
  }

  /** The lowest bit of the window that begins at top. An empty column is a window of its own. */
  private int slide(byte[] j, byte[] k, int top) {
    if (Digits.bit(j, top) + Digits.bit(k, top) == 0) {
      return top;
    }
    int bottom = Math.max(top - width + 1, 0);
    while (Digits.bit(j, bottom) + Digits.bit(k, bottom) == 0) {
      bottom++;
    }
    return bottom;
  }

  /** a * p + b * q at index a + b * 2^width, or null where it is not needed. */
  private Element[] sums(Group group, Element p, Element q) {
    int side = 1 << width;
    Element[] sums = new Element[side * side];
    for (int i = 1; i < sums.length; i++) {
      int a = i % side;
      int unit = a == 0 ? side : 1;
      if (a != 0 && a != i) {
        sums[i] = isStored(i) ? Multiples.sum(group, sums[a], sums[i - a]) : null;
      } else if (i == unit) {
        sums[i] = Multiples.shifted(group, a == 0 ? q : p, 0);
      } else if ((i & unit) == 0) {
        sums[i] = Multiples.shifted(group, sums[i / 2], 1);
      } else {
        sums[i] = Multiples.sum(group, sums[i - unit], sums[unit]);
      }
    }
    return sums;
  }

  private boolean isStored(int index) {
    return !sliding || (index & (1 + (1 << width))) != 0;
  }
}
