package eid.pace.internal.securityinfo;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** Finds the chip's static keys in EF.CardSecurity. It does not look at the file's signature. */
public final class CardSecurityParser {
  /** Each key costs a multiplication. Real cards have one or two. */
  public static final int MAX_KEYS = 16;

  /** id-PK-ECDH, 0.4.0.127.0.7.2.2.1.2. */
  private static final byte[] ID_PK_ECDH = {0x04, 0x00, 0x7F, 0x00, 0x07, 0x02, 0x02, 0x01, 0x02};

  private static final int EXPLICIT_CONTENT = 0xA0;

  private CardSecurityParser() {}

  /**
   * The keys that Chip Authentication Mapping may have used: the one on this curve whose id is the
   * suite's parameter id or, without such a key, all on this curve.
   */
  public static byte[][] chipKeys(byte[] file, DomainParameters curve, int parameterId)
      throws BadDataException {
    byte[][] found = new byte[MAX_KEYS][];
    int count = 0;
    for (Tlv entry = securityInfos(file).child(); entry != null; entry = entry.next()) {
      Tlv protocol = CardAccessParser.protocolOf(entry);
      if (protocol == null || !protocol.startsWith(ID_PK_ECDH, 0)) {
        continue;
      }
      Tlv keyInfo = protocol.next(Tlv.SEQUENCE);
      Tlv algorithm = keyInfo.child(Tlv.SEQUENCE);
      if (!curve.equals(KnownGroups.identify(algorithm, new DomainParameters[] {curve}))) {
        continue;
      }
      byte[] key = wholeBytes(algorithm.next(Tlv.BIT_STRING));
      if (parameterId != PaceInfo.NO_ID && parameterId == CardAccessParser.idAfter(keyInfo)) {
        return new byte[][] {key};
      }
      if (count == MAX_KEYS) {
        throw new BadDataException("it has more than " + MAX_KEYS + " keys on one curve");
      }
      found[count++] = key;
    }
    byte[][] keys = new byte[count][];
    System.arraycopy(found, 0, keys, 0, count);
    return keys;
  }

  /** RFC 5652: ContentInfo, SignedData, EncapsulatedContentInfo, eContent. */
  private static Tlv securityInfos(byte[] file) throws BadDataException {
    Tlv contentType = Tlv.first(file).expect(Tlv.SEQUENCE).child(Tlv.OID);
    Tlv signedData = contentType.next(EXPLICIT_CONTENT).child(Tlv.SEQUENCE);
    Tlv encapsulated = signedData.child(Tlv.INTEGER).next(Tlv.SET).next(Tlv.SEQUENCE);
    return encapsulated
        .child(Tlv.OID)
        .next(EXPLICIT_CONTENT)
        .child(Tlv.OCTET_STRING)
        .child(Tlv.SET);
  }

  private static byte[] wholeBytes(Tlv bitString) throws BadDataException {
    byte[] value = bitString.value();
    if (value.length == 0 || value[0] != 0) {
      throw new BadDataException("a public key is no whole number of bytes");
    }
    return Bytes.slice(value, 1, value.length - 1);
  }
}
