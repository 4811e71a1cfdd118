package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.Table;

/** Fixed-base windowing without doublings, after Yao and Brickell, Gordon, McCurley and Wilson. */
final class Buckets {
  private Buckets() {}

  /** The sum of digit i times entry i, for digits no larger in size than max. Wipes the digits. */
  static Element sum(Group group, int[] digits, Table table, int max) {
    // An entry joins the partial sum when size reaches its digit, and so is counted that often.
    Accumulator partial = new Accumulator(group);
    Accumulator total = new Accumulator(group);
    for (int size = max; size > 0; size--) {
      for (int i = 0; i < digits.length; i++) {
        if (Math.abs(digits[i]) == size) {
          partial.add(table, i, digits[i] < 0);
        }
      }
      total.add(partial);
    }
    Digits.wipe(digits);
    group.wipe(partial.finish());
    return total.finish();
  }
}
