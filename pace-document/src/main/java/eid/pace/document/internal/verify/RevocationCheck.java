package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.Crl;
import eid.pace.document.internal.pki.Texts;
import eid.pace.document.internal.trust.Revocations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Whether the signer is on a certificate revocation list (CRL) of its state. */
final class RevocationCheck {
  private static final String NAME = "revocation";

  private final Finding finding;
  private final List<Remark> remarks = new ArrayList<>();

  RevocationCheck(
      Certificate signer, List<Certificate> authorities, Revocations revocations, long at) {
    Set<String> countries = new TreeSet<>();
    for (Certificate authority : authorities) {
      countries.add(authority.subject().country());
    }
    if (countries.isEmpty()) {
      countries.add(signer.issuer().country());
    }
    Crl newest = null;
    Crl revoking = null;
    for (String country : countries) {
      for (Crl crl : revocations.of(country)) {
        newest = newest == null || crl.thisUpdate() > newest.thisUpdate() ? crl : newest;
        revoking = crl.lists(signer) ? crl : revoking;
      }
    }
    if (revoking != null) {
      finding =
          Finding.invalid(
              NAME,
              String.format(
                  "The state has revoked the signer: its serial number %X is on the CRL of %s.",
                  signer.serial(), Texts.day(revoking.thisUpdate())));
    } else if (newest == null) {
      finding = Finding.notChecked(NAME, "The trust store has no CRL of this state.");
      remarks.add(
          new Remark(
              "crl-missing",
              "A revoked signer would go unnoticed. Add the CRL of " + signer.issuer() + "."));
    } else {
      String day = Texts.day(newest.thisUpdate());
      finding = Finding.passed(NAME, "The signer is not on the state's CRL of " + day + ".");
      if (newest.nextUpdate() < at) {
        String due = Texts.day(newest.nextUpdate());
        remarks.add(
            new Remark(
                "crl-stale", "The state's next CRL was due on " + due + ". Add the current one."));
      }
    }
  }

  Finding finding() {
    return finding;
  }

  List<Remark> remarks() {
    return remarks;
  }
}
