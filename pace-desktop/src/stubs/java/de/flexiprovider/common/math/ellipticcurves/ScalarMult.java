package de.flexiprovider.common.math.ellipticcurves;

import de.flexiprovider.common.math.FlexiBigInt;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public final class ScalarMult {
  private ScalarMult() {}

  public static native Point multiply(FlexiBigInt scalar, Point point);
}
