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

  /** A new element, a * G + b * y. */
  abstract Element evaluate(Multiplier multiplier, byte[] a, byte[] b, Element y);
}
