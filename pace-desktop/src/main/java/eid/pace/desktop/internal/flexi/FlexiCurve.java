package eid.pace.desktop.internal.flexi;

import de.flexiprovider.common.math.FlexiBigInt;
import de.flexiprovider.common.math.ellipticcurves.EllipticCurveGFP;
import de.flexiprovider.common.math.ellipticcurves.Point;
import de.flexiprovider.common.math.ellipticcurves.PointGFP;
import de.flexiprovider.common.math.finitefields.GFElement;
import de.flexiprovider.common.math.finitefields.GFPElement;
import eid.pace.desktop.internal.ValueGroup;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;

/**
 * A curve on FlexiProvider's Jacobian points. They are mutable, and elements and threads share them
 * here, so only methods that leave their operands alone are called. FlexiProvider's own encoder is
 * not one of those: it caches powers of z in the point.
 */
final class FlexiCurve extends ValueGroup<Point> {
  private static final byte UNCOMPRESSED = 4;

  private final FlexiBigInt prime;
  private final int width;
  private final EllipticCurveGFP curve;
  private final Point infinity;

  FlexiCurve(DomainParameters parameters) {
    super(parameters);
    byte[] primeBytes = parameters.prime();
    prime = new FlexiBigInt(1, primeBytes);
    width = primeBytes.length;
    curve = new EllipticCurveGFP(residue(parameters.a()), residue(parameters.b()), prime);
    infinity = new PointGFP(curve);
  }

  @Override
  public Element newElement() {
    return element(infinity);
  }

  @Override
  public Element decode(byte[] encoding) {
    if (!parameters().isWellFormed(encoding)) {
      return null;
    }
    Point point =
        new PointGFP(
            residue(Bytes.slice(encoding, 1, width)),
            residue(Bytes.slice(encoding, 1 + width, width)),
            curve);
    // No constructor or decoder of FlexiProvider checks this.
    return point.onCurve() ? element(point) : null;
  }

  @Override
  public byte[] encode(Element a) {
    if (isIdentity(a)) {
      return new byte[1];
    }
    Point affine = get(a).getAffin();
    return Bytes.concat(
        new byte[] {UNCOMPRESSED}, Bytes.concat(bytes(affine.getX()), bytes(affine.getY())));
  }

  @Override
  public boolean isIdentity(Element a) {
    return get(a).isZero();
  }

  @Override
  public void add(Element r, Element a, Element b) {
    set(r, get(a).add(get(b)));
  }

  @Override
  public void negate(Element r, Element a) {
    set(r, get(a).negate());
  }

  @Override
  public void subtract(Element r, Element a, Element b) {
    set(r, get(a).add(get(b).negate()));
  }

  @Override
  public void twice(Element r, Element a) {
    set(r, get(a).multiplyBy2());
  }

  /** Montgomery's trick: one inversion serves all, as in the other providers. */
  @Override
  public void normalize(Element[] elements) {
    GFElement[] productBefore = new GFElement[elements.length];
    GFElement product = residue(new byte[] {1});
    for (int i = 0; i < elements.length; i++) {
      Point point = get(elements[i]);
      if (!point.isZero() && !point.getZ().isOne()) {
        productBefore[i] = product;
        product = product.multiply(point.getZ());
      }
    }
    GFElement inverse = product.invert();
    for (int i = elements.length - 1; i >= 0; i--) {
      if (productBefore[i] != null) {
        Point point = get(elements[i]);
        set(elements[i], affine(point, inverse.multiply(productBefore[i])));
        inverse = inverse.multiply(point.getZ());
      }
    }
  }

  private Point affine(Point point, GFElement inverseOfZ) {
    GFElement square = inverseOfZ.multiply(inverseOfZ);
    return new PointGFP(
        (GFPElement) point.getX().multiply(square),
        (GFPElement) point.getY().multiply(square).multiply(inverseOfZ),
        curve);
  }

  private GFPElement residue(byte[] number) {
    return new GFPElement(new FlexiBigInt(1, number), prime);
  }

  private byte[] bytes(GFElement residue) {
    return Bytes.leftPad(Bytes.withoutLeadingZeros(residue.toFlexiBigInt().toByteArray()), width);
  }
}
