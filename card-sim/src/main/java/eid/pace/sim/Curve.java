package eid.pace.sim;

import java.math.BigInteger;
import java.security.spec.ECPoint;

/**
 * Affine arithmetic on y^2 = x^3 + ax + b for the issuer and the coprocessor. Not constant time.
 */
final class Curve {
  private static final BigInteger THREE = BigInteger.valueOf(3);

  final BigInteger prime;
  final BigInteger coefficientA;
  final BigInteger coefficientB;

  Curve(BigInteger prime, BigInteger coefficientA, BigInteger coefficientB) {
    this.prime = prime;
    this.coefficientA = coefficientA;
    this.coefficientB = coefficientB;
  }

  boolean contains(ECPoint point) {
    return point.getAffineY().pow(2).mod(prime).equals(rightHandSide(point.getAffineX()));
  }

  /** Tells whether {@link #encode} works here: it needs p = 3 mod 4, and neither a nor b zero. */
  boolean hasPointEncoding() {
    return prime.testBit(1) && coefficientA.signum() != 0 && coefficientB.signum() != 0;
  }

  /** The point encoding of the Integrated Mapping (ICAO 9303-11, appendix B). */
  ECPoint encode(BigInteger u) {
    BigInteger alpha = u.pow(2).negate().mod(prime);
    BigInteger sum = alpha.add(alpha.pow(2));
    BigInteger inverse = coefficientA.multiply(sum).modPow(prime.subtract(BigInteger.TWO), prime);
    BigInteger x =
        coefficientB.negate().multiply(sum.add(BigInteger.ONE)).multiply(inverse).mod(prime);
    BigInteger h = rightHandSide(x);
    BigInteger quarter = prime.add(BigInteger.ONE).shiftRight(2);
    BigInteger inverseRoot = h.modPow(prime.subtract(BigInteger.ONE).subtract(quarter), prime);
    BigInteger root = inverseRoot.multiply(h).mod(prime);
    if (root.multiply(inverseRoot).mod(prime).equals(BigInteger.ONE)) {
      return new ECPoint(x, root);
    }
    return new ECPoint(alpha.multiply(x).mod(prime), root.multiply(u.pow(3)).mod(prime));
  }

  ECPoint multiply(BigInteger scalar, ECPoint point) {
    ECPoint sum = ECPoint.POINT_INFINITY;
    for (int bit = scalar.bitLength() - 1; bit >= 0; bit--) {
      sum = add(sum, sum);
      if (scalar.testBit(bit)) {
        sum = add(sum, point);
      }
    }
    return sum;
  }

  byte[] uncompressed(ECPoint point) {
    return Der.join(Der.bytes(4), element(point.getAffineX()), element(point.getAffineY()));
  }

  byte[] element(BigInteger value) {
    return Der.unsigned(value, (prime.bitLength() + 7) / 8);
  }

  private BigInteger rightHandSide(BigInteger x) {
    return x.pow(3).add(coefficientA.multiply(x)).add(coefficientB).mod(prime);
  }

  ECPoint add(ECPoint left, ECPoint right) {
    if (left.equals(ECPoint.POINT_INFINITY)) {
      return right;
    }
    if (right.equals(ECPoint.POINT_INFINITY)) {
      return left;
    }
    BigInteger x1 = left.getAffineX();
    BigInteger y1 = left.getAffineY();
    BigInteger x2 = right.getAffineX();
    boolean tangent = x1.equals(x2);
    BigInteger rise =
        tangent ? THREE.multiply(x1.pow(2)).add(coefficientA) : right.getAffineY().subtract(y1);
    BigInteger run = (tangent ? y1.add(right.getAffineY()) : x2.subtract(x1)).mod(prime);
    if (run.signum() == 0) {
      return ECPoint.POINT_INFINITY;
    }
    BigInteger slope = rise.multiply(run.modInverse(prime)).mod(prime);
    BigInteger x = slope.pow(2).subtract(x1).subtract(x2).mod(prime);
    return new ECPoint(x, slope.multiply(x1.subtract(x)).subtract(y1).mod(prime));
  }
}
