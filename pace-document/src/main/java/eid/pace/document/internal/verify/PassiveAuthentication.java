package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.document.internal.trust.Trust;
import eid.pace.internal.iso7816.BadDataException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a trusted state signed one file, EF.SOD or EF.CardSecurity (Doc 9303 part 11, 5.1). */
final class PassiveAuthentication {
  private final Trust trust;
  private final long at;
  private final byte @Nullable [] dg1;
  private final GoodSignatures known;

  PassiveAuthentication(Trust trust, long at, byte @Nullable [] dg1, GoodSignatures known) {
    this.trust = trust;
    this.at = at;
    this.dg1 = dg1;
    this.known = known;
  }

  /**
   * One good signature is enough. Nothing signs the list of signatures, so asking for all would
   * stop no forger.
   */
  Report verify(String file, SignedContent signed) {
    Report best = null;
    try {
      List<Certificate> embedded = signed.certificates();
      for (ContentSignature signature : signed.signatures()) {
        List<Certificate> signers = SignatureCheck.candidates(signature, embedded, trust);
        if (signers.isEmpty()) {
          best = better(best, Report.of(SignatureCheck.withoutSigner(file, signature)));
        }
        for (Certificate signer : signers) {
          best = better(best, verify(file, signature, signer));
        }
      }
    } catch (BadDataException e) {
      return Report.of(SignatureCheck.damaged(file, e));
    }
    return best != null ? best : Report.of(SignatureCheck.unsigned(file));
  }

  private static Report better(@Nullable Report best, Report next) {
    return best == null || best.worst().isWorseThan(next.worst()) ? next : best;
  }

  private Report verify(String file, ContentSignature signature, Certificate signer) {
    List<Certificate> issuers = trust.issuersOf(signer);
    // Changing the issuer's key identifier must not shake off a revocation or a wrong country.
    List<Certificate> claimed = issuers.isEmpty() ? trust.anchors().namedBy(signer) : issuers;
    List<Certificate> ofState = CountryCheck.ofIssuingState(dg1, claimed);
    List<Certificate> authorities = issuers.isEmpty() || ofState.isEmpty() ? issuers : ofState;
    RevocationCheck revocation = new RevocationCheck(signer, authorities, trust.revocations(), at);
    List<Finding> findings =
        Arrays.asList(
            SignatureCheck.run(file, signature, signer, known),
            SignerCheck.run(signer),
            IssuerCheck.run(signer, authorities, trust),
            ValidityCheck.run(signer, authorities, at),
            revocation.finding(),
            CountryCheck.run(dg1, claimed, !issuers.isEmpty()));
    List<Remark> remarks = new ArrayList<>(revocation.remarks());
    remarks.addAll(WeakAlgorithms.of(file, signature, signer, authorities));
    return new Report(findings, remarks, signer);
  }
}
