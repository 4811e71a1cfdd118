package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.GoodSignatures;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.document.internal.trust.Trust;
import eid.pace.internal.iso7816.BadDataException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs every check on the evidence. It does no I/O, and no data makes it throw. */
public final class Verifier {
  private static final String CARD_SECURITY = "EF.CardSecurity";

  private final ParsedEvidence parsed;
  private final PassiveAuthentication passive;
  private final long at;
  private Report report;
  private @Nullable SecurityInfos cardSecurity;
  private boolean sameSigner;

  private Verifier(Evidence evidence, Trust trust, long at, GoodSignatures known) {
    this.at = at;
    parsed = new ParsedEvidence(evidence);
    passive = new PassiveAuthentication(trust, at, evidence.dataGroup(1), known);
    BadDataException problem = parsed.problems.get(Evidence.SOD);
    if (parsed.sod != null) {
      report = passive.verify("EF.SOD", parsed.sod.signed());
    } else if (problem != null) {
      report = Report.of(SignatureCheck.damaged("EF.SOD", problem));
    } else {
      report = Report.of(SignatureCheck.missing(evidence.withheld().get(Evidence.SOD)));
    }
  }

  public static Report verify(Evidence evidence, Trust trust, long at) {
    return verifyKnowing(evidence, trust, at, new GoodSignatures());
  }

  /** Only a reader at the chip knows that its challenge is fresh. */
  public static Report verifyKnowing(
      Evidence evidence, Trust trust, long at, GoodSignatures known) {
    boolean atChip = evidence.origin() == Evidence.Origin.CHIP;
    return new Verifier(evidence, trust, at, known)
        .run(atChip ? null : "The challenge is not one of ours.");
  }

  /** The fault is null if the evidence's challenge is one that we issued and that is unused. */
  public static Report verify(
      Evidence evidence, Trust trust, long at, @Nullable String challengeFault) {
    return new Verifier(evidence, trust, at, new GoodSignatures()).run(challengeFault);
  }

  /** For an eID card, which has no EF.SOD. */
  public static Report verifyCardSecurity(
      byte[] file, byte @Nullable [] cardAccess, Trust trust, long at) {
    try {
      SignedContent signed = SecurityInfos.signedCardSecurity(file);
      return new PassiveAuthentication(trust, at, null, new GoodSignatures())
          .verify(CARD_SECURITY, signed)
          .with(
              DowngradeCheck.run(
                  cardAccess, false, CARD_SECURITY, SecurityInfos.ofCardSecurity(file)));
    } catch (BadDataException e) {
      return Report.of(SignatureCheck.damaged(CARD_SECURITY, e));
    }
  }

  /** Compares the authority behind {@link #verifyCardSecurity} with the state that a card names. */
  public static Report withIssuingState(Report report, @Nullable String state, Trust trust) {
    Certificate signer = report.signer();
    if (signer == null) {
      return report;
    }
    List<Certificate> issuers = trust.anchors().issuersOf(signer);
    boolean issued = !issuers.isEmpty();
    return report.replacing(
        CountryCheck.ofEid(state, issued ? issuers : trust.anchors().namedBy(signer), issued));
  }

  private Report run(@Nullable String challengeFault) {
    for (Finding finding : DataGroupCheck.run(parsed)) {
      report = report.with(finding);
    }
    byte[] file = parsed.evidence.cardSecurity();
    if (file != null) {
      checkCardSecurity(file);
    }
    report = report.with(DowngradeCheck.run(parsed, cardSecurity));
    checkProofs(
        new MappingCheck(parsed, cardSecurity, sameSigner),
        new ChipAuthenticationCheck(parsed),
        new ActiveAuthenticationCheck(parsed, challengeFault));
    addRemarks(WeakAlgorithms.of(parsed));
    addRemarks(ExpiryRemark.of(parsed.evidence.dataGroup(1), at));
    return report;
  }

  /** It gets all the checks that EF.SOD gets, and shows as one: the worst of them. */
  private void checkCardSecurity(byte[] file) {
    Report own;
    try {
      own = passive.verify(CARD_SECURITY, SecurityInfos.signedCardSecurity(file));
      SecurityInfos infos = SecurityInfos.ofCardSecurity(file);
      cardSecurity = own.findings().get(0).grade() == Grade.PASSED ? infos : null;
    } catch (BadDataException e) {
      own = Report.of(SignatureCheck.damaged(CARD_SECURITY, e));
    }
    Certificate signer = own.signer();
    Certificate sodSigner = report.signer();
    sameSigner =
        signer != null && sodSigner != null && signer.keyValue().equals(sodSigner.keyValue());
    Finding shown = own.trusted() ? own.findings().get(0) : own.worstFinding();
    report = report.with(new Finding("card-security", shown.grade(), shown.reason()));
    addRemarks(own.remarks());
  }

  private void checkProofs(ProofCheck... checks) {
    Finding[] attempts = new Finding[checks.length];
    boolean proved = false;
    for (int i = 0; i < checks.length; i++) {
      attempts[i] = checks[i].attempt();
      proved |= attempts[i] != null && attempts[i].grade() == Grade.PROVED;
    }
    for (int i = 0; i < checks.length; i++) {
      report = report.with(attempts[i] != null ? attempts[i] : checks[i].withoutAttempt(proved));
    }
  }

  private void addRemarks(List<Remark> remarks) {
    for (Remark remark : remarks) {
      report = report.with(remark);
    }
  }
}
