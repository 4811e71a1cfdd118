package eid.pace.eac;

import eid.pace.document.internal.pki.Hash;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.jspecify.annotations.Nullable;

/** What EF.CardSecurity says about the eID application (TR-03110 part 3, A.1.1.5 and A.1.1.7). */
final class SignedInfos {
  private static final int BOOLEAN = 0x01;

  /** An authority may rewrite the groups from here on, and cannot sign the card anew. */
  private static final int FIRST_WRITABLE_GROUP = 17;

  private final Entries entries;
  private final Map<Integer, byte[]> groupHashes = new HashMap<>();
  private @Nullable Hash hash;

  SignedInfos(byte[] securityInfos) throws BadDataException {
    entries = new Entries(securityInfos);
    for (Tlv oid : entries.under(Oids.GROUP_HASHES, 0)) {
      Tlv algorithm = oid.next(Tlv.SEQUENCE).child(Tlv.SEQUENCE);
      String dotted = DataGroups.dotted(algorithm.child(Tlv.OID));
      hash = Hash.of(new AlgorithmIdentifier(new ASN1ObjectIdentifier(dotted)));
      for (Tlv pair = algorithm.next(Tlv.SEQUENCE).child(); pair != null; pair = pair.next()) {
        Tlv number = pair.child(Tlv.INTEGER);
        if (number.intValue() < FIRST_WRITABLE_GROUP) {
          groupHashes.put(number.intValue(), number.next(Tlv.OCTET_STRING).value());
        }
      }
    }
  }

  /** Few cards sign their groups: Chip Authentication is what vouches for the data. */
  boolean lists(int group) {
    return groupHashes.containsKey(group);
  }

  boolean contradicts(int group, byte[] file) {
    return hash != null
        && lists(group)
        && !Arrays.equals(groupHashes.get(group), hash.digest(file));
  }

  /**
   * The data of MSE:Set AT for a key of Restricted Identification, or null if the card has none.
   *
   * @param authorizedOnly true for the pseudonym's key, and false for that of revocation
   */
  byte @Nullable [] identificationTemplate(byte[] protocol, boolean authorizedOnly)
      throws BadDataException {
    for (Tlv oid : entries.under(Oids.RESTRICTED_IDENTIFICATION, 2)) {
      Tlv keyId = oid.next(Tlv.SEQUENCE).child(Tlv.INTEGER).next(Tlv.INTEGER);
      boolean flag = !keyId.next(BOOLEAN).startsWith(new byte[1], 0);
      if (oid.startsWith(protocol, 0) && flag == authorizedOnly) {
        return TlvWriter.append(
            TlvWriter.encode(Commands.PROTOCOL, protocol),
            Commands.KEY_ID,
            TlvWriter.unsigned(keyId.intValue()));
      }
    }
    return null;
  }
}
