package eid.pace.peers;

import java.math.BigInteger;
import java.util.function.Predicate;

/** Finds private keys whose results have a rare shape, at one group addition for each try. */
final class KeySearch {
  private KeySearch() {}

  /** The first k from start on for which k * base is wanted. */
  static BigInteger from(BigInteger start, Group.Element base, Predicate<Group.Element> wanted) {
    BigInteger key = start;
    for (Group.Element multiple = base.times(key);
        !wanted.test(multiple);
        multiple = multiple.plus(base)) {
      key = key.add(BigInteger.ONE);
    }
    return key;
  }

  /** Tells whether the x-coordinate, or the number, starts with a zero byte. */
  static boolean zeroInX(Group.Element element) {
    return element.secret()[0] == 0;
  }

  /** Tells whether the y-coordinate starts with a zero byte. */
  static boolean zeroInY(Group.Element point) {
    byte[] encoded = point.encode();
    return encoded[1 + encoded.length / 2] == 0;
  }
}
