package eid.pace.peers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.bouncycastle.asn1.teletrust.TeleTrusTNamedCurves;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECFieldElement;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.bouncycastle.util.encoders.Hex;

/** A curve on the fastest arithmetic that Bouncy Castle has for it. */
final class CurveGroup extends Group {
  private final X9ECParameters parameters;
  private final ECCurve curve;

  CurveGroup(Domain domain) {
    String name = domain.title();
    parameters =
        name.startsWith("P-")
            ? CustomNamedCurves.getByName(name)
            : TeleTrusTNamedCurves.getByName(name);
    curve = parameters.getCurve();
  }

  private record Point(ECPoint point) implements Element {
    @Override
    public Element plus(Element other) {
      return new Point(point.add(((Point) other).point).normalize());
    }

    @Override
    public Element times(BigInteger scalar) {
      return new Point(point.multiply(scalar).normalize());
    }

    @Override
    public byte[] encode() {
      return point.getEncoded(false);
    }

    @Override
    public byte[] secret() {
      return point.getAffineXCoord().getEncoded();
    }
  }

  @Override
  BigInteger prime() {
    return curve.getField().getCharacteristic();
  }

  @Override
  BigInteger order() {
    return parameters.getN();
  }

  @Override
  Element timesGenerator(BigInteger scalar) {
    return new Point(
        new FixedPointCombMultiplier()
            .multiply(parameters.getG(), scalar.mod(order()))
            .normalize());
  }

  @Override
  Element decode(byte[] publicKey) {
    if (publicKey.length == 0 || publicKey[0] != 4) {
      throw new IllegalArgumentException("not an uncompressed point");
    }
    return new Point(curve.decodePoint(publicKey));
  }

  @Override
  byte[] tokenObjects(int version, Element generator, Element publicKey) {
    byte[] key = Tlv.encode(0x86, publicKey.encode());
    if (version == 2) {
      return key;
    }
    return Tlv.join(
        Tlv.ofNumber(0x81, prime()),
        Tlv.ofNumber(0x82, curve.getA().toBigInteger()),
        Tlv.ofNumber(0x83, curve.getB().toBigInteger()),
        Tlv.encode(0x84, generator.encode()),
        Tlv.ofNumber(0x85, order()),
        key,
        Tlv.ofNumber(0x87, ONE));
  }

  /** id-ecPublicKey with the ECParameters of X9.62. */
  @Override
  byte[] explicitParameters() {
    return Tlv.encode(
        0x30,
        Hex.decode("06072A8648CE3D0201"),
        Tlv.encode(
            0x30,
            derInteger(ONE),
            Tlv.encode(0x30, Hex.decode("06072A8648CE3D0101"), derInteger(prime())),
            Tlv.encode(
                0x30,
                Tlv.encode(0x04, curve.getA().getEncoded()),
                Tlv.encode(0x04, curve.getB().getEncoded())),
            Tlv.encode(0x04, parameters.getG().getEncoded(false)),
            derInteger(order()),
            derInteger(ONE)));
  }

  /** The point encoding of ICAO 9303-11, appendix B. */
  @Override
  Element mapToGroup(BigInteger fieldElement) {
    ECFieldElement u = curve.fromBigInteger(fieldElement);
    ECFieldElement x = firstCandidate(u);
    ECFieldElement h = rightHandSide(x);
    BigInteger exponent = prime().subtract(ONE).subtract(prime().add(ONE).shiftRight(2));
    ECFieldElement y = curve.fromBigInteger(h.toBigInteger().modPow(exponent, prime())).multiply(h);
    if (!y.square().equals(h)) {
      x = x.multiply(u.square().negate());
      y = y.multiply(u.square().multiply(u));
    }
    return new Point(curve.validatePoint(x.toBigInteger(), y.toBigInteger()));
  }

  /** Tells whether the point encoding ends in its first case, where h is a square. */
  boolean takesFirstBranch(BigInteger fieldElement) {
    return rightHandSide(firstCandidate(curve.fromBigInteger(fieldElement))).sqrt() != null;
  }

  private ECFieldElement firstCandidate(ECFieldElement u) {
    ECFieldElement alpha = u.square().negate();
    return curve
        .getB()
        .negate()
        .divide(curve.getA())
        .multiply(alpha.add(alpha.square()).invert().addOne());
  }

  private ECFieldElement rightHandSide(ECFieldElement x) {
    return x.square().add(curve.getA()).multiply(x).add(curve.getB());
  }

  X9ECParameters parameters() {
    return parameters;
  }
}
