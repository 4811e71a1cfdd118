package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.BasePoint;
import java.math.BigInteger;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9FieldID;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.jspecify.annotations.Nullable;

/**
 * A published curve, to which the parameters of a key are matched. Arithmetic then runs on our copy
 * of the curve, so a key cannot bring a weak one, or a generator of its own. Thread-safe.
 */
final class Curve {
  private static final String BRAINPOOL = "1.3.36.3.3.2.8.1.1.";
  private static final String SEC = "1.3.132.0.";
  private static final String ANSI = "1.2.840.10045.3.1.";
  private static final int NOT_IN_CORE = -1;
  private static final int COMPRESSED = 2;
  private static final int UNCOMPRESSED = 4;

  /** The usual ones first. The numbers are the standardized ids of Doc 9303 part 11, 9.5.1. */
  private static final Curve[] ALL = {
    new Curve(BRAINPOOL + "7", 13, false),
    new Curve(ANSI + "7", 12, false),
    new Curve(BRAINPOOL + "11", 16, false),
    new Curve(SEC + "34", 15, false),
    new Curve(BRAINPOOL + "13", 17, false),
    new Curve(SEC + "35", 18, false),
    new Curve(BRAINPOOL + "5", 11, false),
    new Curve(SEC + "33", 10, false),
    new Curve(BRAINPOOL + "9", 14, false),
    new Curve(BRAINPOOL + "3", 9, false),
    new Curve(ANSI + "1", 8, false),
    new Curve(BRAINPOOL + "8", 13, true),
    new Curve(BRAINPOOL + "12", 16, true),
    new Curve(BRAINPOOL + "14", 17, true),
    new Curve(BRAINPOOL + "6", 11, true),
    new Curve(BRAINPOOL + "10", 14, true),
    new Curve(BRAINPOOL + "4", 9, true),
    new Curve(SEC + "10", NOT_IN_CORE, false)
  };

  private final String oid;
  private final int id;
  private final boolean twist;
  private final GroupProvider groups = new BuiltInGroups();
  private @Nullable DomainParameters numbers;
  private @Nullable BasePoint generator;

  private Curve(String oid, int id, boolean twist) {
    this.oid = oid;
    this.id = id;
    this.twist = twist;
  }

  static Curve of(ASN1Encodable parameters) throws BadDataException {
    for (Curve curve : ALL) {
      if (parameters instanceof ASN1ObjectIdentifier
          ? ((ASN1ObjectIdentifier) parameters).getId().equals(curve.oid)
          : spellsOut(ASN1Sequence.getInstance(parameters), curve.numbers())) {
        return curve;
      }
    }
    throw new BadDataException("the key is on an unknown elliptic curve");
  }

  Group newGroup() {
    return groups.newGroup(numbers());
  }

  /** It keeps the table of its multiples for all keys on this curve. */
  synchronized BasePoint generator() {
    if (generator == null) {
      generator = new BasePoint(newGroup());
    }
    return generator;
  }

  /** Bouncy Castle's curves are slow to load, so they serve only the rare other forms. */
  byte[] uncompressed(byte[] point) {
    return point[0] == UNCOMPRESSED
        ? point
        : fromBouncyCastle().getCurve().decodePoint(point).getEncoded(false);
  }

  private synchronized DomainParameters numbers() {
    if (numbers == null && id != NOT_IN_CORE) {
      numbers = twist ? DomainParameters.brainpoolTwist(id) : DomainParameters.standardized(id);
    } else if (numbers == null) {
      X9ECParameters named = fromBouncyCastle();
      numbers =
          DomainParameters.ellipticCurve(
              named.getCurve().getField().getCharacteristic().toByteArray(),
              named.getCurve().getA().getEncoded(),
              named.getCurve().getB().getEncoded(),
              named.getG().getAffineXCoord().getEncoded(),
              named.getG().getAffineYCoord().getEncoded(),
              named.getN().toByteArray());
    }
    return numbers;
  }

  private X9ECParameters fromBouncyCastle() {
    return ECNamedCurveTable.getByOID(new ASN1ObjectIdentifier(oid));
  }

  /**
   * X9.62's ECParameters: version, field, curve, generator, order. X9ECParameters would test the
   * sender's p for primality, which costs more than the signature does.
   */
  private static boolean spellsOut(ASN1Sequence parameters, DomainParameters known) {
    X9FieldID field = X9FieldID.getInstance(parameters.getObjectAt(1));
    ASN1Sequence equation = ASN1Sequence.getInstance(parameters.getObjectAt(2));
    byte[] point = ASN1OctetString.getInstance(parameters.getObjectAt(3)).getOctets();
    return X9ObjectIdentifiers.prime_field.equals(field.getIdentifier())
        && isInteger(field.getParameters(), known.prime())
        && isElement(equation.getObjectAt(0), known.a())
        && isElement(equation.getObjectAt(1), known.b())
        && isInteger(parameters.getObjectAt(4), known.order())
        && (Arrays.equals(point, known.generator())
            || Arrays.equals(point, compressed(known.generator())));
  }

  private static byte[] compressed(byte[] point) {
    byte[] half = Arrays.copyOf(point, point.length / 2 + 1);
    half[0] = (byte) (COMPRESSED | (point[point.length - 1] & 1));
    return half;
  }

  private static boolean isInteger(ASN1Encodable value, byte[] number) {
    return ASN1Integer.getInstance(value).getPositiveValue().equals(new BigInteger(1, number));
  }

  private static boolean isElement(ASN1Encodable value, byte[] number) {
    byte[] octets = ASN1OctetString.getInstance(value).getOctets();
    return new BigInteger(1, octets).equals(new BigInteger(1, number));
  }
}
