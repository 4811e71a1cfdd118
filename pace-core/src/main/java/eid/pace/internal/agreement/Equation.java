package eid.pace.internal.agreement;

import eid.pace.provider.Element;

/**
 * One arrangement of the generic mapping, PK = SK * (s * G + x * Y). Each is a way to evaluate the
 * sum in brackets, and either multiplies that by SK or has SK multiplied into s and x first.
 */
public abstract class Equation {
  /** Whether the sum is taken over SK * s and SK * x, so that it is PK and G' is never formed. */
  final boolean foldsPrivateKey;

  Equation(boolean foldsPrivateKey) {
    this.foldsPrivateKey = foldsPrivateKey;
  }

  /** Whether a * G is a product of its own, which can be formed before y is known. */
  boolean isSeparable() {
    return false;
  }

  /** Adds b * y to the product a * G, and returns that. */
  static Element complete(Multiplier multiplier, Element total, byte[] b, Element y) {
    Element product = multiplier.times(b, y);
    multiplier.group.add(total, total, product);
    multiplier.group.wipe(product);
    return total;
  }

  /** A new element, a * G + b * y. */
  abstract Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y);
}
