package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.trust.Trust;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether the signer's key signed the file's content. */
final class SignatureCheck {
  private static final String NAME = "signature";

  private SignatureCheck() {}

  /** The certificates that may be the signer's. Empty if it is nowhere. */
  static List<Certificate> candidates(
      ContentSignature signature, List<Certificate> embedded, Trust trust) {
    List<Certificate> named = new ArrayList<>();
    List<Certificate> others = new ArrayList<>();
    for (Certificate certificate : embedded) {
      if (signature.names(certificate)) {
        named.add(certificate);
      } else if (!certificate.isAuthority()) {
        others.add(certificate);
      }
    }
    if (named.isEmpty()) {
      named.addAll(trust.signersNamedBy(signature));
    }
    // Issuers get the identifier wrong. It is unsigned, and the signature decides.
    return named.isEmpty() ? others : named;
  }

  static Finding run(
      String file, ContentSignature signature, Certificate signer, GoodSignatures known) {
    try {
      signature.verify(signer, known);
      return Finding.passed(NAME, file + " is signed by " + signer.subject() + ".");
    } catch (BadDataException e) {
      return damaged(file, e);
    }
  }

  static Finding withoutSigner(String file, ContentSignature signature) {
    try {
      signature.requireContent();
      signature.scheme();
    } catch (BadDataException e) {
      return damaged(file, e);
    }
    return Finding.incomplete(
        NAME,
        file
            + " does not carry its signer's certificate. Add that certificate, or the ICAO PKD's"
            + " collection of signers, to the trust store.");
  }

  static Finding damaged(String file, BadDataException problem) {
    return Finding.invalid(NAME, file + " is forged or damaged: " + problem.getMessage() + ".");
  }

  static Finding unsigned(String file) {
    return Finding.incomplete(NAME, file + " has no signer, so nothing vouches for it.");
  }

  static Finding missing(@Nullable String reason) {
    return Finding.incomplete(
        NAME,
        "There is no EF.SOD, the file with the issuer's signature, so nothing vouches for the data."
            + (reason == null ? "" : " " + reason));
  }
}
