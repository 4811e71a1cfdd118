package eid.pace.sim;

import eid.pace.sim.Proofs.Owner;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of the Chip Authentication Mapping, for EF.CardSecurity (ICAO 9303-10, 3.11.4). */
final class CardSecurity {
  static final int FILE_ID = 0x011D;
  static final int OTHER_KEY_ID = 65;
  static final byte[] CONTENT_TYPE = Der.bsiOid(3, 2, 1);

  final Map<Domain, BigInteger> privateKeys = new LinkedHashMap<>();

  boolean listsSecondKey;
  boolean omitsKeyId;
  boolean listsWrongKey;

  /** Returns the ChipAuthenticationPublicKeyInfos. */
  List<byte[]> keyEntries(Catalogue catalogue, Owner owner) {
    List<byte[]> entries = new ArrayList<>();
    boolean wrong = listsWrongKey || owner == Owner.ORIGINAL;
    privateKeys.forEach(
        (domain, privateKey) -> {
          BigInteger otherKey = privateKey.shiftLeft(1).mod(domain.order);
          if (listsSecondKey) {
            entries.add(keyEntry(catalogue, domain, otherKey, Der.integer(OTHER_KEY_ID)));
          }
          byte[] keyId = omitsKeyId ? Der.bytes() : catalogue.optionalId(domain);
          entries.add(keyEntry(catalogue, domain, wrong ? otherKey : privateKey, keyId));
        });
    return entries;
  }

  private static byte[] keyEntry(
      Catalogue catalogue, Domain domain, BigInteger privateKey, byte[] keyId) {
    byte[] algorithm =
        catalogue.isExplicit(domain) ? domain.explicitIdentifier() : domain.standardIdentifier();
    byte[] bits = Der.bits(domain.publicKey(privateKey));
    return Der.sequence(Der.bsiOid(2, 2, 1, 2), Der.sequence(algorithm, bits), keyId);
  }
}
