package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;

/** Whether the signer's certificate lets its key sign documents. */
final class SignerCheck {
  private static final String NAME = "signer";

  private SignerCheck() {}

  static Finding run(Certificate signer) {
    String obstacle =
        signer.hasOtherIcaoPurpose()
            ? "its extended key usage is for another job, such as master lists"
            : signer.obstacleToSigning();
    return obstacle == null
        ? Finding.passed(NAME, "The signer's certificate allows it to sign documents.")
        : Finding.invalid(NAME, "The signer's certificate is not for documents: " + obstacle + ".");
  }
}
