package eid.pace.document.internal.pki;

import eid.pace.internal.iso7816.BadDataException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9FieldID;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.math.ec.ECCurve;

/**
 * Matches the parameters of a key to a published curve. Arithmetic then runs on our copy of the
 * curve, so a key cannot bring a weak one, or a generator of its own.
 */
final class Curves {
  private static final String[] NAMES = {
    "brainpoolP256r1",
    "secp256r1",
    "brainpoolP384r1",
    "secp384r1",
    "brainpoolP512r1",
    "secp521r1",
    "brainpoolP224r1",
    "secp224r1",
    "brainpoolP320r1",
    "brainpoolP192r1",
    "secp192r1",
    "secp256k1",
    "brainpoolP256t1",
    "brainpoolP384t1",
    "brainpoolP512t1",
    "brainpoolP224t1",
    "brainpoolP320t1",
    "brainpoolP192t1"
  };

  /** Bouncy Castle keeps a generator's table with the point, so each curve is built only once. */
  private static final ConcurrentMap<String, ECDomainParameters> BUILT = new ConcurrentHashMap<>();

  private Curves() {}

  static ECDomainParameters of(ASN1Encodable parameters) throws BadDataException {
    for (String name : NAMES) {
      if (parameters instanceof ASN1ObjectIdentifier
          ? parameters.equals(ECNamedCurveTable.getOID(name))
          : spellsOut(ASN1Sequence.getInstance(parameters), named(name))) {
        return named(name);
      }
    }
    throw new BadDataException("the key is on an unknown elliptic curve");
  }

  private static ECDomainParameters named(String name) {
    ECDomainParameters curve = BUILT.get(name);
    if (curve == null) {
      X9ECParameters tuned = CustomNamedCurves.getByName(name);
      curve = new ECDomainParameters(tuned != null ? tuned : ECNamedCurveTable.getByName(name));
      BUILT.putIfAbsent(name, curve);
    }
    return curve;
  }

  /**
   * X9.62's ECParameters: version, field, curve, generator, order. X9ECParameters would test the
   * sender's p for primality, which costs more than the signature does.
   */
  private static boolean spellsOut(ASN1Sequence parameters, ECDomainParameters known) {
    ECCurve curve = known.getCurve();
    X9FieldID field = X9FieldID.getInstance(parameters.getObjectAt(1));
    ASN1Sequence equation = ASN1Sequence.getInstance(parameters.getObjectAt(2));
    byte[] generator = ASN1OctetString.getInstance(parameters.getObjectAt(3)).getOctets();
    return X9ObjectIdentifiers.prime_field.equals(field.getIdentifier())
        && integer(field.getParameters()).equals(curve.getField().getCharacteristic())
        && element(equation.getObjectAt(0)).equals(curve.getA().toBigInteger())
        && element(equation.getObjectAt(1)).equals(curve.getB().toBigInteger())
        && integer(parameters.getObjectAt(4)).equals(known.getN())
        && (Arrays.equals(generator, known.getG().getEncoded(false))
            || Arrays.equals(generator, known.getG().getEncoded(true)));
  }

  private static BigInteger integer(ASN1Encodable value) {
    return ASN1Integer.getInstance(value).getPositiveValue();
  }

  private static BigInteger element(ASN1Encodable value) {
    return new BigInteger(1, ASN1OctetString.getInstance(value).getOctets());
  }
}
