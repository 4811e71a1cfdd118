package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.Element;
import eid.pace.provider.Group;

/** Beta: x is cut in halves, about as long as the nonce, for one sum of three short products. */
public final class SplitSum extends Equation {
  private SplitSum() {
    super(false);
  }

  public static Equation create() {
    return new SplitSum();
  }

  Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y) {
    Group group = multiplier.group;
    int lowBytes = b.length / 2;
    byte[] high = Bytes.slice(b, 0, b.length - lowBytes);
    byte[] low = Bytes.slice(b, high.length, lowBytes);
    Element shifted = group.newElement();
    for (int i = 0; i < 8 * lowBytes; i++) {
      group.twice(shifted, i == 0 ? y : shifted);
    }
    Element total = multiplier.sum(a, new byte[][] {low, high}, new Element[] {y, shifted});
    Bytes.wipe(high);
    Bytes.wipe(low);
    return total;
  }
}
