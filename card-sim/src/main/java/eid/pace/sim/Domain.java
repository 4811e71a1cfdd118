package eid.pace.sim;

import java.math.BigInteger;
import java.security.spec.ECFieldFp;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.EllipticCurve;
import java.util.Arrays;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Domain parameters: a curve or a modular group, standardized or not. */
final class Domain {
  static final int NO_ID = -1;

  private static final Properties KNOWN = Resources.load("groups.properties");

  /** The standardized parameter id, or {@link #NO_ID}. */
  final int id;

  final BigInteger prime;
  final BigInteger order;
  final byte[] generator;

  /** Null for a modular group, as is the base point. */
  final @Nullable Curve curve;

  private final @Nullable ECPoint basePoint;

  private Domain(int id, BigInteger prime, BigInteger order, BigInteger generator) {
    this.id = id;
    this.prime = prime;
    this.order = order;
    this.generator = Der.unsigned(generator, (prime.bitLength() + 7) / 8);
    this.curve = null;
    this.basePoint = null;
  }

  private Domain(int id, Curve curve, BigInteger order, ECPoint basePoint) {
    this.id = id;
    this.prime = curve.prime;
    this.order = order;
    this.generator = curve.uncompressed(basePoint);
    this.curve = curve;
    this.basePoint = basePoint;
  }

  static Domain standard(int id) {
    if (!KNOWN.containsKey(id + ".p")) {
      throw new IllegalArgumentException(
          "Parameter id " + id + " is not standardized; the ids are 0 to 2 and 8 to 18");
    }
    return known(id, Integer.toString(id));
  }

  static Domain brainpoolP256t1() {
    return known(NO_ID, "brainpoolP256t1");
  }

  static Domain of(ECParameterSpec spec) {
    EllipticCurve equation = spec.getCurve();
    require(equation.getField() instanceof ECFieldFp, "must be over a prime field");
    BigInteger prime = ((ECFieldFp) equation.getField()).getP();
    require(prime.bitLength() >= 160 && prime.bitLength() <= 521, "must have 160 to 521 bits");
    require(prime.isProbablePrime(64), "has a modulus that is not prime");
    BigInteger order = spec.getOrder();
    // Hasse's bound leaves no room for a cofactor next to such an order.
    BigInteger trace = prime.add(BigInteger.ONE).subtract(order);
    require(
        spec.getCofactor() == 1
            && trace.pow(2).compareTo(prime.shiftLeft(2)) <= 0
            && order.isProbablePrime(64),
        "must have a prime order and cofactor 1");
    Curve curve = new Curve(prime, equation.getA(), equation.getB());
    ECPoint base = spec.getGenerator();
    require(
        !base.equals(ECPoint.POINT_INFINITY)
            && curve.contains(base)
            && curve.multiply(order, base).equals(ECPoint.POINT_INFINITY),
        "has a generator that is not a point of the given order");
    return new Domain(NO_ID, curve, order, base);
  }

  boolean isCurve() {
    return curve != null;
  }

  /** Tells whether both describe one group in one way. */
  boolean isSameAs(Domain other) {
    return id == other.id && Arrays.equals(explicitParameters(), other.explicitParameters());
  }

  /** Returns a private key at the width of the order. */
  byte[] scalar(BigInteger privateKey) {
    return Der.unsigned(privateKey, (order.bitLength() + 7) / 8);
  }

  /** Returns a public key as a SubjectPublicKeyInfo holds it: a point, or an INTEGER. */
  byte[] publicKey(BigInteger privateKey) {
    return isCurve()
        ? curve.uncompressed(curve.multiply(privateKey, basePoint))
        : Der.integer(new BigInteger(1, generator).modPow(privateKey, prime));
  }

  /** Returns the AlgorithmIdentifier that names a standardized group (BSI TR-03110-3, A.2.1.1). */
  byte[] standardIdentifier() {
    return Der.sequence(Der.bsiOid(1, 2), Der.integer(id));
  }

  /** Returns the AlgorithmIdentifier ecPublicKey or dhpublicnumber, with explicit parameters. */
  byte[] explicitIdentifier() {
    byte[] algorithm =
        isCurve() ? Der.oid(1, 2, 840, 10045, 2, 1) : Der.oid(1, 2, 840, 10046, 2, 1);
    return Der.sequence(algorithm, explicitParameters());
  }

  /** Returns the AlgorithmIdentifier of a key in DG14 or DG15, where DH follows PKCS #3. */
  byte[] passportIdentifier() {
    if (isCurve()) {
      return explicitIdentifier();
    }
    byte[] parameters = Der.sequence(Der.integer(prime), Der.integer(new BigInteger(1, generator)));
    return Der.sequence(Der.oid(1, 2, 840, 113549, 1, 3, 1), parameters);
  }

  /** Returns ECParameters (BSI TR-03111, 5.1.1) or DomainParameters (RFC 3279, 2.3.3). */
  byte[] explicitParameters() {
    if (!isCurve()) {
      return Der.sequence(
          Der.integer(prime), Der.integer(new BigInteger(1, generator)), Der.integer(order));
    }
    return Der.sequence(
        Der.integer(1),
        Der.sequence(Der.oid(1, 2, 840, 10045, 1, 1), Der.integer(prime)),
        Der.sequence(
            Der.octets(curve.element(curve.coefficientA)),
            Der.octets(curve.element(curve.coefficientB))),
        Der.octets(generator),
        Der.integer(order),
        Der.integer(1));
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException("The curve " + complaint);
    }
  }

  private static Domain known(int id, String name) {
    BigInteger prime = number(name, "p");
    BigInteger order = number(name, "order");
    if (KNOWN.containsKey(name + ".g")) {
      return new Domain(id, prime, order, number(name, "g"));
    }
    Curve curve = new Curve(prime, number(name, "a"), number(name, "b"));
    return new Domain(id, curve, order, new ECPoint(number(name, "x"), number(name, "y")));
  }

  private static BigInteger number(String group, String field) {
    return new BigInteger(KNOWN.getProperty(group + "." + field), 16);
  }
}
