package eid.pace.provider;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.util.BigIntegers;

/** Group arithmetic on encodings, by Bouncy Castle and BigInteger: the oracle of these tests. */
public final class ReferenceGroup {
  public final DomainParameters parameters;
  public final BigInteger prime;
  public final BigInteger order;
  private final ECCurve curve;

  public ReferenceGroup(DomainParameters parameters) {
    this.parameters = parameters;
    prime = number(parameters.prime());
    order = number(parameters.order());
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

  private static DomainParameters smallModularGroup() {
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
    return BigIntegers.asUnsignedByteArray(parameters.prime().length, value);
  }

  public BigInteger randomScalar(Random random) {
    return new BigInteger(order.bitLength() + 64, random)
        .mod(order.subtract(BigInteger.ONE))
        .add(BigInteger.ONE);
  }

  public byte[] timesGenerator(BigInteger k) {
    return times(k, parameters.generator());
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
}
