package eid.pace.desktop.provider;

import eid.pace.desktop.internal.ValueGroup;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.GroupProvider;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.jspecify.annotations.Nullable;

/** A curve on Bouncy Castle's points, in the coordinates that it prefers. */
final class BouncyCastleCurve extends ValueGroup<ECPoint> {
  /** The standardized ids for which Bouncy Castle has a dedicated field. */
  private static final Map<Integer, String> DEDICATED =
      Map.of(8, "secp192r1", 10, "secp224r1", 12, "secp256r1", 15, "secp384r1", 18, "secp521r1");

  private final ECCurve curve;

  private BouncyCastleCurve(DomainParameters parameters, ECCurve curve) {
    super(parameters);
    this.curve = curve;
  }

  /** Points only mix if they share one ECCurve object, so the provider never drops a curve. */
  static GroupProvider provider() {
    Map<DomainParameters, ECCurve> curves = new ConcurrentHashMap<>();
    return parameters ->
        new BouncyCastleCurve(
            parameters, curves.computeIfAbsent(parameters, BouncyCastleCurve::newCurve));
  }

  private static ECCurve newCurve(DomainParameters parameters) {
    String name = DEDICATED.get(parameters.id());
    if (name != null) {
      return CustomNamedCurves.getByNameLazy(name).getCurve();
    }
    return new ECCurve.Fp(
        new BigInteger(1, parameters.prime()),
        new BigInteger(1, parameters.a()),
        new BigInteger(1, parameters.b()),
        new BigInteger(1, parameters.order()),
        BigInteger.ONE);
  }

  @Override
  public Element newElement() {
    return element(curve.getInfinity());
  }

  @Override
  public @Nullable Element decode(byte[] encoding) {
    if (!parameters().isWellFormed(encoding)) {
      return null;
    }
    int width = encoding.length / 2;
    ECPoint point =
        curve.createPoint(
            new BigInteger(1, encoding, 1, width), new BigInteger(1, encoding, 1 + width, width));
    return point.isValid() ? element(point) : null;
  }

  @Override
  public byte[] encode(Element a) {
    return get(a).getEncoded(false);
  }

  @Override
  public boolean isIdentity(Element a) {
    return get(a).isInfinity();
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
    set(r, get(a).subtract(get(b)));
  }

  @Override
  public void twice(Element r, Element a) {
    set(r, get(a).twice());
  }

  @Override
  public void triple(Element r, Element a) {
    set(r, get(a).threeTimes());
  }

  @Override
  public void normalize(Element[] elements) {
    ECPoint[] points = new ECPoint[elements.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = get(elements[i]);
    }
    curve.normalizeAll(points);
    for (int i = 0; i < points.length; i++) {
      set(elements[i], points[i]);
    }
  }
}
