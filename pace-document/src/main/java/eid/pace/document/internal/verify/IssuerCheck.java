package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.trust.Entry;
import eid.pace.document.internal.trust.Trust;
import java.util.List;

/** Whether a trusted authority (a CSCA) issued the signer's certificate. */
final class IssuerCheck {
  private static final String NAME = "issuer";

  private IssuerCheck() {}

  static Finding run(Certificate signer, List<Certificate> authorities, Trust trust) {
    if (!authorities.isEmpty()) {
      return Finding.passed(
          NAME,
          "The trusted " + authorities.get(0).subject() + " issued the signer's certificate.");
    }
    // A name alone proves no forgery: states keep it across keys, and old keys drop out of lists.
    List<Certificate> identified = trust.anchors().identifiedBy(signer);
    if (!identified.isEmpty()) {
      return Finding.invalid(
          NAME,
          "The signer's certificate claims to be from the trusted "
              + identified.get(0).subject()
              + ", but that key did not sign it.");
    }
    String keyId = signer.authorityKeyId();
    return new Finding(
        NAME,
        Grade.UNKNOWN_ISSUER,
        "No trusted authority issued the signer's certificate. It names "
            + signer.issuer()
            + (keyId == null ? "" : ", with the key " + keyId)
            + ". If you trust that state, add its certificate or a master list that has it."
            + refusedSource(trust.refused()));
  }

  /** A refused list or link is the likeliest cause, and its reason says what to do. */
  private static String refusedSource(List<Entry> refused) {
    for (Entry entry : refused) {
      if (entry.kind != Entry.Kind.CRL) {
        return " The trust store refused " + entry.source + ". " + entry.reason;
      }
    }
    return "";
  }
}
