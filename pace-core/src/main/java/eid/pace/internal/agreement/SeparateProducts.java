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

  boolean isSeparable() {
    return true;
  }

  Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y) {
    return complete(multiplier, multiplier.timesGenerator(a), b, y);
  }
}
