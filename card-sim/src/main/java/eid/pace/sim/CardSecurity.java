package eid.pace.sim;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes EF.CardSecurity (ICAO 9303-10, 3.11.4): a CMS SignedData that is <b>not signed</b>. It has
 * no certificate and no SignerInfo.
 */
final class CardSecurity {
  static final int FILE_ID = 0x011D;
  static final int OTHER_KEY_ID = 65;

  boolean listsSecondKey;
  boolean omitsKeyId;
  boolean listsWrongKey;

  /** Returns the ChipAuthenticationPublicKeyInfos for one curve and its private key. */
  List<byte[]> keyEntries(Catalogue catalogue, Domain domain, BigInteger privateKey) {
    List<byte[]> entries = new ArrayList<>();
    BigInteger otherKey = privateKey.shiftLeft(1).mod(domain.order);
    if (listsSecondKey) {
      entries.add(keyEntry(catalogue, domain, otherKey, Der.integer(OTHER_KEY_ID)));
    }
    byte[] keyId = omitsKeyId ? Der.bytes() : catalogue.optionalId(domain);
    entries.add(keyEntry(catalogue, domain, listsWrongKey ? otherKey : privateKey, keyId));
    return entries;
  }

  static byte[] content(List<byte[]> entries) {
    byte[] securityObject =
        Der.sequence(Der.bsiOid(3, 2, 1), Der.object(0xA0, Der.octets(Der.set(entries))));
    byte[] nothing = Der.set(List.of());
    byte[] signedData = Der.sequence(Der.integer(3), nothing, securityObject, nothing);
    return Der.sequence(Der.oid(1, 2, 840, 113549, 1, 7, 2), Der.object(0xA0, signedData));
  }

  private static byte[] keyEntry(
      Catalogue catalogue, Domain domain, BigInteger privateKey, byte[] keyId) {
    byte[] algorithm =
        catalogue.isExplicit(domain) ? domain.explicitIdentifier() : domain.standardIdentifier();
    byte[] bits = Der.object(0x03, Der.bytes(0), domain.publicKey(privateKey));
    return Der.sequence(Der.bsiOid(2, 2, 1, 2), Der.sequence(algorithm, bits), keyId);
  }
}
