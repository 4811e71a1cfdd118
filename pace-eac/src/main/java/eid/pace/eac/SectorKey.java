package eid.pace.eac;

import eid.pace.eac.EacException.Reason;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;

/** The public key of a sector: the terminals to which a card gives the same identifier. */
final class SectorKey {
  /** The contents of its data object 7F49. */
  final byte[] contents;

  /** The kind of Restricted Identification that it is for. */
  final byte[] oid;

  /** 0 if the certificate names it first, and 1 if second. */
  final int position;

  private SectorKey(Tlv key, int position) throws BadDataException {
    this.contents = key.value();
    this.oid = key.get(Tlv.OID).value();
    this.position = position;
  }

  static SectorKey namedBy(CertificateChain chain, byte[] file) throws EacException {
    try {
      byte[] key = SavedObjects.only(CertifiedKey.PUBLIC_KEY, file);
      int position =
          chain.last().sectorWithHash(chain.lastIssuer().keyAlgorithm().hash.digest(key));
      if (position < 0) {
        throw new EacException(
            Reason.WRONG_SECTOR_KEY,
            "certificate " + chain.last().holder() + " does not name this sector key");
      }
      return new SectorKey(Tlv.first(key), position);
    } catch (BadDataException e) {
      throw new EacException(Reason.MALFORMED, "this is no sector key: " + e.getMessage());
    }
  }
}
