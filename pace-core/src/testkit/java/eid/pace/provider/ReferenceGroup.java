package eid.pace.provider;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.util.BigIntegers;

/**
 * Group arithmetic on encodings: the oracle of the tests. Multiples of the generator come from
 * schoolbook affine formulas, which no provider shares, so they can judge Bouncy Castle's too.
 */
public final class ReferenceGroup {
  private record Point(BigInteger x, BigInteger y) {}

  public final DomainParameters parameters;
  public final BigInteger prime;
  public final BigInteger order;
  private final ECCurve curve;
  private final int width;
  private final List<Point> powersOfTwo = new ArrayList<>();
  private final Map<BigInteger, byte[]> known = new HashMap<>();

  public ReferenceGroup(DomainParameters parameters) {
    this.parameters = parameters;
    prime = number(parameters.prime());
    order = number(parameters.order());
    width = parameters.prime().length;
    curve =
        parameters.isEllipticCurve()
            ? new ECCurve.Fp(
                prime, number(parameters.a()), number(parameters.b()), order, BigInteger.ONE)
            : null;
  }

  public static List<DomainParameters> standardized() {
    return IntStream.range(0, 32)
        .filter(DomainParameters::isStandardized)
        .mapToObj(DomainParameters::standardized)
        .toList();
  }

  /** The standardized groups, a twist, and a caller's own with a = 0, any a, and a long order. */
  public static List<DomainParameters> all() {
    List<DomainParameters> all = new ArrayList<>(standardized());
    all.add(DomainParameters.brainpoolTwist(13));
    all.add(namedCurve("secp256k1"));
    all.add(namedCurve("secp160r1"));
    all.add(namedCurve("brainpoolP160r1"));
    all.add(smallModularGroup());
    return all;
  }

  public static DomainParameters namedCurve(String name) {
    var named = ECNamedCurveTable.getByName(name);
    return DomainParameters.ellipticCurve(
        named.getCurve().getField().getCharacteristic().toByteArray(),
        named.getCurve().getA().getEncoded(),
        named.getCurve().getB().getEncoded(),
        named.getG().getAffineXCoord().getEncoded(),
        named.getG().getAffineYCoord().getEncoded(),
        named.getN().toByteArray());
  }

  public static DomainParameters smallModularGroup() {
    BigInteger q = BigInteger.ONE.shiftLeft(130).nextProbablePrime();
    BigInteger cofactor = BigInteger.valueOf(3).pow(120).shiftLeft(1);
    while (!q.multiply(cofactor).add(BigInteger.ONE).isProbablePrime(64)) {
      cofactor = cofactor.add(BigInteger.TWO);
    }
    BigInteger p = q.multiply(cofactor).add(BigInteger.ONE);
    return DomainParameters.modular(
        p.toByteArray(), BigInteger.TWO.modPow(cofactor, p).toByteArray(), q.toByteArray());
  }

  public static BigInteger number(byte[] bytes) {
    return new BigInteger(1, bytes);
  }

  public byte[] scalar(BigInteger k) {
    return BigIntegers.asUnsignedByteArray(parameters.order().length, k.mod(order));
  }

  public byte[] atFieldWidth(BigInteger value) {
    return BigIntegers.asUnsignedByteArray(width, value);
  }

  public BigInteger randomScalar(Random random) {
    return new BigInteger(order.bitLength() + 64, random)
        .mod(order.subtract(BigInteger.ONE))
        .add(BigInteger.ONE);
  }

  public synchronized byte[] timesGenerator(BigInteger k) {
    return known.computeIfAbsent(k.mod(order), this::compute).clone();
  }

  public byte[] timesGenerator(long k) {
    return timesGenerator(BigInteger.valueOf(k));
  }

  public byte[] times(BigInteger k, byte[] element) {
    return curve == null
        ? atFieldWidth(number(element).modPow(k.mod(order), prime))
        : curve.decodePoint(element).multiply(k.mod(order)).getEncoded(false);
  }

  /** What key agreement keeps of an element. */
  public byte[] secretOf(byte[] element) {
    return curve == null ? element : curve.decodePoint(element).getAffineXCoord().getEncoded();
  }

  /** The low bytes of a number. */
  public static byte[] lowBytes(BigInteger number, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[length - 1 - i] = number.shiftRight(8 * i).byteValue();
    }
    return bytes;
  }

  public byte[] point(BigInteger x, BigInteger y) {
    BigInteger prefixed = BigInteger.valueOf(4).shiftLeft(8 * width).add(x);
    return lowBytes(prefixed.shiftLeft(8 * width).add(y), 1 + 2 * width);
  }

  @Override
  public String toString() {
    return parameters.name();
  }

  private byte[] compute(BigInteger k) {
    if (!parameters.isEllipticCurve()) {
      return times(k, parameters.generator());
    }
    Point sum = null;
    for (int bit = 0; bit < k.bitLength(); bit++) {
      sum = k.testBit(bit) ? add(sum, powerOfTwo(bit)) : sum;
    }
    return sum == null ? new byte[1] : point(sum.x(), sum.y());
  }

  private Point powerOfTwo(int exponent) {
    if (powersOfTwo.isEmpty()) {
      byte[] g = parameters.generator();
      powersOfTwo.add(
          new Point(new BigInteger(1, g, 1, width), new BigInteger(1, g, 1 + width, width)));
    }
    while (powersOfTwo.size() <= exponent) {
      Point last = powersOfTwo.get(powersOfTwo.size() - 1);
      powersOfTwo.add(add(last, last));
    }
    return powersOfTwo.get(exponent);
  }

  /** Null is infinity. Below the order, no partial sum is the negative of the next term. */
  private Point add(Point a, Point b) {
    if (a == null) {
      return b;
    }
    boolean tangent = a.equals(b);
    BigInteger rise =
        tangent
            ? a.x().pow(2).multiply(BigInteger.valueOf(3)).add(new BigInteger(1, parameters.a()))
            : b.y().subtract(a.y());
    BigInteger run = tangent ? a.y().shiftLeft(1) : b.x().subtract(a.x());
    BigInteger slope = rise.multiply(run.modInverse(prime)).mod(prime);
    BigInteger x = slope.pow(2).subtract(a.x()).subtract(b.x()).mod(prime);
    return new Point(x, slope.multiply(a.x().subtract(x)).subtract(a.y()).mod(prime));
  }
}
