package eid.pace;

import eid.pace.internal.agreement.Equation;
import eid.pace.internal.agreement.JointSum;
import eid.pace.internal.agreement.SeparateProducts;
import eid.pace.internal.agreement.SplitSum;

/**
 * An arrangement of the generic mapping's equations. All five send the same bytes to the card.
 *
 * <p>With the nonce s, the terminal's private keys x and SK, and the card's mapping key Y, the
 * mapped generator is G' = s * G + x * Y, and the terminal's public key is PK = SK * G'. Gamma and
 * delta never form G'. PACE version 1 needs it for its tokens, which costs those two one more
 * multiplication: G' = PK / SK.
 */
public final class Equations {
  final Equation equation;

  private Equations(Equation equation) {
    this.equation = equation;
  }

  /** As the standard writes it: s * G, x * Y, their sum, and then SK * G'. */
  public static Equations textbook() {
    return new Equations(SeparateProducts.create(false));
  }

  /** G' as one sum of two products, and then SK * G'. */
  public static Equations alpha() {
    return new Equations(JointSum.create(false));
  }

  /**
   * G' as one sum of three short products, with x cut in halves, and then SK * G'. It only gains
   * with a sum strategy that is quicker on short scalars, which the default is not.
   */
  public static Equations beta() {
    return new Equations(SplitSum.create());
  }

  /** PK = (SK * s) * G + (SK * x) * Y as one sum. The default. */
  public static Equations gamma() {
    return new Equations(JointSum.create(true));
  }

  /** PK = (SK * s) * G + (SK * x) * Y as a fixed-base and a variable-base multiplication. */
  public static Equations delta() {
    return new Equations(SeparateProducts.create(true));
  }
}
