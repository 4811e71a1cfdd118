package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Crl;
import eid.pace.document.internal.pki.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The CRLs that trusted authorities signed, by country: a state's newest key, even under a new
 * name, revokes what its older keys issued (Doc 9303 part 12, 4.4).
 */
public final class Revocations {
  final List<Entry> entries = new ArrayList<>();

  private final Map<String, List<Crl>> byCountry = new HashMap<>();

  Revocations(List<Found<Crl>> crls, Anchors anchors) {
    for (Found<Crl> found : crls) {
      Crl crl = found.value;
      String country = crl.issuer().country();
      List<Certificate> issuers = anchors.issuersOf(crl);
      boolean accepted = false;
      for (Certificate issuer : issuers) {
        accepted |= issuer.subject().country().equals(country);
      }
      String reason;
      if (accepted) {
        Anchors.put(byCountry, country, crl);
        reason =
            String.format(
                "It revokes %s. It is from %s, and the next is due on %s.",
                crl.size() + (crl.size() == 1 ? " certificate" : " certificates"),
                Texts.day(crl.thisUpdate()),
                Texts.day(crl.nextUpdate()));
      } else if (!issuers.isEmpty()) {
        reason = "It was signed by " + issuers.get(0).subject() + ", which is of another country.";
      } else if (!anchors.identifiedBy(crl).isEmpty()) {
        reason = "Its signature is wrong. Download it again.";
      } else {
        reason = "No trusted key signed it. Add its issuer's certificate, or the link to that.";
      }
      entries.add(
          new Entry(
              found.source, Entry.Kind.CRL, accepted, crl.issuer(), crl.fingerprint(), reason));
    }
  }

  /** All the CRLs of a country. An older one still counts, since a revocation is for good. */
  public List<Crl> of(String country) {
    List<Crl> crls = byCountry.get(country);
    return crls == null ? Collections.emptyList() : Collections.unmodifiableList(crls);
  }

  boolean revokes(Certificate certificate) {
    for (Crl crl : of(certificate.issuer().country())) {
      if (crl.lists(certificate)) {
        return true;
      }
    }
    return false;
  }
}
