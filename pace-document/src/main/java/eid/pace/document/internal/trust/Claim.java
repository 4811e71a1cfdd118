package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1BitString;
import org.jspecify.annotations.Nullable;

/**
 * A certificate that waits for a trusted key to vouch for it: a link, or a master list's signer.
 */
final class Claim {
  final Certificate certificate;

  /** The list that this certificate signed, or null for a link. */
  final @Nullable Found<MasterList> list;

  /** Who vouched for it, as the end of a sentence. */
  @Nullable String voucher;

  /** Why it does not count although a trusted key signed it. */
  @Nullable String objection;

  private final Map<ASN1BitString, Boolean> signedByKey = new HashMap<>();
  private int tries;

  Claim(Certificate certificate, @Nullable Found<MasterList> list) {
    this.certificate = certificate;
    this.list = list;
  }

  /** What may lead to its issuer. Its own key does, if it renews a trusted one. */
  List<Object> handles() {
    List<Object> handles = new ArrayList<>();
    if (certificate.authorityKeyId() != null) {
      handles.add(certificate.authorityKeyId());
    }
    handles.add(certificate.issuer());
    handles.add(certificate.keyValue());
    return handles;
  }

  boolean isOpen() {
    return voucher == null && tries < 4 * Anchors.MAX_TRIES;
  }

  /** Returns whether this anchor vouches for the certificate. */
  boolean offer(Certificate anchor) {
    tries++;
    Boolean signed = signedByKey.get(anchor.keyValue());
    if (signed == null) {
      signed = certificate.isSignedBy(anchor);
      signedByKey.put(anchor.keyValue(), signed);
    }
    if (!signed) {
      return false;
    }
    if (list == null && !anchor.subject().country().equals(certificate.subject().country())) {
      objection = "It was signed by " + anchor.subject() + ", which is of another country.";
    } else if (certificate.notBefore() > anchor.notAfter()) {
      objection = "It was issued after its issuer expired on " + Texts.day(anchor.notAfter()) + ".";
    } else {
      voucher = "was issued by the trusted " + anchor.subject();
    }
    return voucher != null;
  }
}
