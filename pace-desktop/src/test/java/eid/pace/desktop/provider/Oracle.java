package eid.pace.desktop.provider;

import eid.pace.provider.DomainParameters;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;

/** Multiples of a generator by schoolbook affine formulas, which no provider shares. */
final class Oracle {
  private record Point(BigInteger x, BigInteger y) {}

  final DomainParameters parameters;
  final BigInteger prime;
  final BigInteger order;
  private final int width;
  private final List<Point> powersOfTwo = new ArrayList<>();
  private final Map<BigInteger, byte[]> known = new HashMap<>();

  Oracle(DomainParameters parameters) {
    this.parameters = parameters;
    prime = new BigInteger(1, parameters.prime());
    order = new BigInteger(1, parameters.order());
    width = parameters.prime().length;
  }

  /** The standardized groups, a twist, and a caller's own with a = 0, any a, and a long order. */
  static List<Oracle> all() {
    List<DomainParameters> all = new ArrayList<>();
    IntStream.range(0, 32)
        .filter(DomainParameters::isStandardized)
        .forEach(id -> all.add(DomainParameters.standardized(id)));
    all.add(DomainParameters.brainpoolTwist(13));
    all.add(namedCurve("secp256k1"));
    all.add(namedCurve("secp160r1"));
    all.add(namedCurve("brainpoolP160r1"));
    all.add(smallModularGroup());
    return all.stream().map(Oracle::new).toList();
  }

  static DomainParameters namedCurve(String name) {
    var named = ECNamedCurveTable.getByName(name);
    return DomainParameters.ellipticCurve(
        named.getCurve().getField().getCharacteristic().toByteArray(),
        named.getCurve().getA().getEncoded(),
        named.getCurve().getB().getEncoded(),
        named.getG().getAffineXCoord().getEncoded(),
        named.getG().getAffineYCoord().getEncoded(),
        named.getN().toByteArray());
  }

  static DomainParameters smallModularGroup() {
    BigInteger q = BigInteger.ONE.shiftLeft(130).nextProbablePrime();
    BigInteger step = q.shiftLeft(1);
    BigInteger p = step.shiftLeft(60).add(BigInteger.ONE);
    while (!p.isProbablePrime(64)) {
      p = p.add(step);
    }
    return DomainParameters.modular(
        p.toByteArray(), BigInteger.TWO.modPow(p.divide(q), p).toByteArray(), q.toByteArray());
  }

  /** The encoding of k times the generator, for any k. */
  synchronized byte[] multiple(BigInteger k) {
    return known.computeIfAbsent(k.mod(order), this::compute).clone();
  }

  byte[] multiple(long k) {
    return multiple(BigInteger.valueOf(k));
  }

  BigInteger randomScalar(Random random) {
    return new BigInteger(order.bitLength() + 64, random).mod(order);
  }

  /** The low bytes of a number. */
  static byte[] bytes(BigInteger number, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[length - 1 - i] = number.shiftRight(8 * i).byteValue();
    }
    return bytes;
  }

  byte[] point(BigInteger x, BigInteger y) {
    BigInteger prefixed = BigInteger.valueOf(4).shiftLeft(8 * width).add(x);
    return bytes(prefixed.shiftLeft(8 * width).add(y), 1 + 2 * width);
  }

  @Override
  public String toString() {
    return parameters.name();
  }

  private byte[] compute(BigInteger k) {
    if (!parameters.isEllipticCurve()) {
      return bytes(new BigInteger(1, parameters.generator()).modPow(k, prime), width);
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
