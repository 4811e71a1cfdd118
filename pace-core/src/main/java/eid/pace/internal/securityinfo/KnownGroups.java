package eid.pace.internal.securityinfo;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/**
 * Recognises the group in an AlgorithmIdentifier from a card.
 *
 * <p>The card's numbers are only ever compared, never computed with: in a weak group of its own
 * choice a fake card could take discrete logarithms and search for the PIN offline.
 */
public final class KnownGroups {
  private static final int LAST_STANDARDIZED_ID = 18;

  /** Room for a DH group of 8,192 bits with all its optional fields. */
  private static final int MAX_LENGTH = 4096;

  /** The ids of brainpoolP192r1 to P512r1. */
  private static final byte[] BRAINPOOL_IDS = {9, 11, 13, 14, 16, 17};

  /** RFC 5639, 4.1: the last arc counts r1 and t1 in turn, and is 3 for brainpoolP192r1. */
  private static final String BRAINPOOL_OID = "2B24030302080101";

  private static final int FIRST_BRAINPOOL_ARC = 3;

  /** RFC 5480, 2.1.1.1. */
  private static final String[] NIST_OIDS = {
    "2A8648CE3D030101", "2B81040021", "2A8648CE3D030107", "2B81040022", "2B81040023"
  };

  private static final byte[] NIST_IDS = {8, 10, 12, 15, 18};

  private KnownGroups() {}

  /** The group, or null if it is malformed, or neither known nor among {@code trusted}. */
  public static DomainParameters identify(Tlv algorithmIdentifier, DomainParameters[] trusted) {
    if (algorithmIdentifier.length() > MAX_LENGTH) {
      return null;
    }
    try {
      Tlv parameters = algorithmIdentifier.child(Tlv.OID).next();
      if (parameters == null) {
        return null;
      }
      if (parameters.tag() == Tlv.INTEGER) {
        int id = parameters.intValue();
        return DomainParameters.isStandardized(id) ? DomainParameters.standardized(id) : null;
      }
      return parameters.tag() == Tlv.OID
          ? named(parameters)
          : spelledOut(parameters.expect(Tlv.SEQUENCE), trusted);
    } catch (BadDataException malformed) {
      return null;
    }
  }

  private static DomainParameters named(Tlv oid) {
    for (int i = 0; i < NIST_OIDS.length; i++) {
      if (oid.startsWith(Bytes.fromHex(NIST_OIDS[i]), 0)) {
        return DomainParameters.standardized(NIST_IDS[i]);
      }
    }
    if (!oid.startsWith(Bytes.fromHex(BRAINPOOL_OID), 1)) {
      return null;
    }
    int index = oid.value()[oid.length() - 1] - FIRST_BRAINPOOL_ARC;
    if (index < 0 || index >= 2 * BRAINPOOL_IDS.length) {
      return null;
    }
    int id = BRAINPOOL_IDS[index / 2];
    return index % 2 == 0 ? DomainParameters.standardized(id) : DomainParameters.brainpoolTwist(id);
  }

  private static DomainParameters spelledOut(Tlv parameters, DomainParameters[] trusted)
      throws BadDataException {
    for (int i = 0; i < trusted.length; i++) {
      if (describes(parameters, trusted[i])) {
        return trusted[i];
      }
    }
    for (int id = 0; id <= LAST_STANDARDIZED_ID; id++) {
      if (DomainParameters.isStandardized(id)
          && describes(parameters, DomainParameters.standardized(id))) {
        return DomainParameters.standardized(id);
      }
    }
    for (int i = 0; i < BRAINPOOL_IDS.length; i++) {
      DomainParameters twist = DomainParameters.brainpoolTwist(BRAINPOOL_IDS[i]);
      if (describes(parameters, twist)) {
        return twist;
      }
    }
    return null;
  }

  /** Both forms open with an INTEGER; a curve goes on with a SEQUENCE. */
  private static boolean describes(Tlv parameters, DomainParameters group) throws BadDataException {
    Tlv first = parameters.child(Tlv.INTEGER);
    Tlv second = first.next();
    if (second == null || (second.tag() == Tlv.SEQUENCE) != group.isEllipticCurve()) {
      return false;
    }
    return group.isEllipticCurve()
        ? describesCurve(second, group)
        : describesModular(first, second, group);
  }

  /** ECParameters of BSI TR-03111, 5.1.1, from its second field on. */
  private static boolean describesCurve(Tlv field, DomainParameters group) throws BadDataException {
    Tlv curve = field.next(Tlv.SEQUENCE);
    Tlv a = curve.child(Tlv.OCTET_STRING);
    Tlv base = curve.next(Tlv.OCTET_STRING);
    Tlv order = base.next(Tlv.INTEGER);
    Tlv cofactor = order.next();
    return field.child(Tlv.OID).next(Tlv.INTEGER).isNumber(group.prime())
        && a.isNumber(group.a())
        && a.next(Tlv.OCTET_STRING).isNumber(group.b())
        && base.isNumber(group.generator())
        && order.isNumber(group.order())
        && (cofactor == null || cofactor.intValue() == 1);
  }

  /** p, g and q of RFC 3279, 2.3.3. In PKCS #3, a third number is the length of a private key. */
  private static boolean describesModular(Tlv p, Tlv g, DomainParameters group)
      throws BadDataException {
    Tlv third = g.next();
    return p.isNumber(group.prime())
        && g.expect(Tlv.INTEGER).isNumber(group.generator())
        && (third == null
            || third.expect(Tlv.INTEGER).length() <= 2
            || third.isNumber(group.order()));
  }
}
