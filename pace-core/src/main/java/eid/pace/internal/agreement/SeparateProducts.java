package eid.pace.internal.agreement;

import eid.pace.provider.Element;

/** Two multiplications and an addition: the textbook, or delta when the private key is folded. */
public final class SeparateProducts extends Equation {
  private SeparateProducts(boolean foldsPrivateKey) {
    super(foldsPrivateKey);
  }

  public static Equation create(boolean foldsPrivateKey) {
    return new SeparateProducts(foldsPrivateKey);
  }

  Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y) {
    Element total = multiplier.timesGenerator(a);
    Element product = multiplier.times(b, y);
    multiplier.group.add(total, total, product);
    multiplier.group.wipe(product);
    return total;
  }
}
