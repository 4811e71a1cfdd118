package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Hash;
import eid.pace.internal.iso7816.BadDataException;
import org.jspecify.annotations.Nullable;

/** Whether the chip signed a fresh challenge with the key that the issuer signed in DG15. */
final class ActiveAuthenticationCheck extends ProofCheck {
  private final @Nullable String challengeFault;

  /** The fault says why the challenge may be an old one. It is null if we chose it just now. */
  ActiveAuthenticationCheck(ParsedEvidence parsed, @Nullable String challengeFault) {
    super("active-authentication", "Active Authentication", parsed);
    this.challengeFault = challengeFault;
  }

  @Override
  @Nullable Finding attempt() {
    byte[] challenge = parsed.evidence.challenge();
    byte[] signature = parsed.evidence.activeSignature();
    String refusal = parsed.evidence.activeRefusal();
    if (challenge == null || signature == null) {
      return refusal == null ? null : refused(refusal);
    }
    if (parsed.activeKey == null) {
      return withoutSignedKey("DG15");
    }
    try {
      Hash named = parsed.dg14 == null ? null : parsed.dg14.activeAuthenticationHash();
      if (!ChallengeSignature.verifies(parsed.activeKey.key(), named, challenge, signature)) {
        return wrong("Its signature over the challenge is wrong.");
      }
    } catch (BadDataException e) {
      return Finding.incomplete(name, "In DG14, " + e.getMessage() + ".");
    }
    return challengeFault == null
        ? proved("DG15")
        : Finding.incomplete(name, challengeFault + " Read the chip again with a new challenge.");
  }

  @Override
  Finding withoutAttempt(boolean provedOtherwise) {
    Finding finding = super.withoutAttempt(provedOtherwise);
    BadDataException problem = parsed.problems.get(ParsedEvidence.DG15);
    return problem == null || !finding.grade().lowersVerdict()
        ? finding
        : Finding.incomplete(name, "DG15 cannot be used: " + problem.getMessage() + ".");
  }

  @Override
  boolean isOffered() {
    return parsed.lists(ParsedEvidence.DG15);
  }

  @Override
  boolean isUnknown() {
    return parsed.sod == null;
  }

  @Override
  boolean convincesOthers() {
    return true;
  }
}
