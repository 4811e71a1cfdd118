package de.flexiprovider.common.math.ellipticcurves;

import de.flexiprovider.common.math.finitefields.GFElement;

/** For the compiler only: the signatures of FlexiProvider 1.7p7 that this project calls. */
public abstract class Point {
  public native GFElement getX();

  public native GFElement getY();

  public native GFElement getZ();

  public native Point getAffin();

  public native boolean onCurve();

  public native boolean isZero();

  public native Point add(Point other);

  public native Point multiplyBy2();

  public native Point negate();
}
