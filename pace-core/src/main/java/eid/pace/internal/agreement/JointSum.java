package eid.pace.internal.agreement;

import eid.pace.provider.Element;

/** One sum of two products: alpha, or gamma when the private key is folded. */
public final class JointSum extends Equation {
  private JointSum(boolean foldsPrivateKey) {
    super(foldsPrivateKey);
  }

  public static Equation create(boolean foldsPrivateKey) {
    return new JointSum(foldsPrivateKey);
  }

  Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y) {
    return multiplier.sum(a, new byte[][] {b}, new Element[] {y});
  }
}
