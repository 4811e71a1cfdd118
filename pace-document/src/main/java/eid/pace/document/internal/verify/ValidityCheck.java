package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Texts;
import java.util.List;

/**
 * Whether the signer's and the authority's certificates are valid at the time of checking. A
 * signing time is not used: the signer chooses it.
 */
final class ValidityCheck {
  private static final String NAME = "validity";

  private ValidityCheck() {}

  static Finding run(Certificate signer, List<Certificate> authorities, long at) {
    if (!signer.isValidAt(at)) {
      return notValid("signer's", signer, at);
    }
    if (authorities.isEmpty()) {
      return Finding.notChecked(
          NAME, "The signer's certificate is valid, but there is none of a trusted authority.");
    }
    Certificate latest = authorities.get(0);
    for (Certificate authority : authorities) {
      if (authority.isValidAt(at)) {
        return Finding.passed(
            NAME,
            "The signer's and the authority's certificates are valid on " + Texts.day(at) + ".");
      }
      latest = authority.notAfter() > latest.notAfter() ? authority : latest;
    }
    return notValid("authority's", latest, at);
  }

  private static Finding notValid(String whose, Certificate certificate, long at) {
    return new Finding(
        NAME,
        Grade.EXPIRED,
        String.format(
            "The %s certificate is valid %s, and so %s at the time of checking, on %s.",
            whose,
            certificate.period(),
            at < certificate.notBefore() ? "is not yet valid" : "has expired",
            Texts.day(at)));
  }
}
