package de.flexiprovider.common.math.finitefields;

import de.flexiprovider.common.math.FlexiBigInt;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public class GFPElement implements GFElement {
  public GFPElement(FlexiBigInt value, FlexiBigInt prime) {}

  @Override
  public native boolean isOne();

  @Override
  public native GFElement multiply(GFElement other);

  @Override
  public native GFElement invert();

  @Override
  public native FlexiBigInt toFlexiBigInt();
}
