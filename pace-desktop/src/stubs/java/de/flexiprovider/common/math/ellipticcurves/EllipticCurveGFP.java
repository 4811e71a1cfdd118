package de.flexiprovider.common.math.ellipticcurves;

import de.flexiprovider.common.math.FlexiBigInt;
import de.flexiprovider.common.math.finitefields.GFPElement;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public class EllipticCurveGFP {
  public EllipticCurveGFP(GFPElement a, GFPElement b, FlexiBigInt prime) {}
}
