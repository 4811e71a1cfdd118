package eid.pace.document.internal.trust;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A CSCA master list (Doc 9303 part 12, section 9). Whether its signer counts is not known yet. */
final class MasterList {
  static final String TYPE = "2.23.136.1.1.2";

  /** The longest lists have about 600. */
  private static final int MAX_CERTIFICATES = 5000;

  /** The certificates beside the signature, which may include the signer's authority. */
  final List<Certificate> embedded;

  final Certificate signer;

  /** Null if the signature is right, and the signer may sign master lists. */
  final @Nullable String fault;

  private final byte[] content;

  MasterList(SignedContent signed) throws BadDataException {
    embedded = signed.certificates();
    content = signed.content();
    if (signed.signatures().isEmpty() || embedded.isEmpty()) {
      throw new BadDataException("the master list lacks its signature or its signer's certificate");
    }
    ContentSignature signature = signed.signatures().get(0);
    Certificate best = embedded.get(0);
    for (Certificate candidate : embedded) {
      if (signature.names(candidate) || (candidate.signsMasterLists() && !signature.names(best))) {
        best = candidate;
      }
    }
    signer = best;
    fault = faultOf(signature, signer);
  }

  private static @Nullable String faultOf(ContentSignature signature, Certificate signer) {
    try {
      signature.verify(signer, new GoodSignatures());
    } catch (BadDataException e) {
      return "The list is damaged or forged: " + e.getMessage() + ". Download it again.";
    }
    String obstacle =
        signer.signsMasterLists()
            ? signer.obstacleToSigning()
            : "it lacks the extended key usage for master lists";
    return obstacle == null ? null : "The signer's certificate may not sign it: " + obstacle + ".";
  }

  /** The listed certificates, undecoded. */
  List<Ber> entries() throws BadDataException {
    return Ber.first(content).expect(Tlv.SEQUENCE).child(1).children(MAX_CERTIFICATES);
  }
}
