package de.flexiprovider.common.math.finitefields;

import de.flexiprovider.common.math.FlexiBigInt;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public interface GFElement {
  boolean isOne();

  GFElement multiply(GFElement other);

  GFElement invert();

  FlexiBigInt toFlexiBigInt();
}
