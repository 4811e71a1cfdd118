package eid.pace.document.internal.verify;

import org.jspecify.annotations.Nullable;

/** Whether the chip passed Chip Authentication with a key that the issuer signed in DG14. */
final class ChipAuthenticationCheck extends ProofCheck {
  ChipAuthenticationCheck(ParsedEvidence parsed) {
    super("chip-authentication", "Chip Authentication", parsed);
  }

  @Override
  @Nullable Finding attempt() {
    Proof proof = parsed.evidence.chipAuthentication();
    if (proof == null) {
      return null;
    }
    Finding wentWrong = ifWentWrong(proof);
    if (wentWrong != null || !parsed.isFrom(Evidence.Origin.CHIP)) {
      return wentWrong;
    }
    if (parsed.dg14 == null) {
      return withoutSignedKey("DG14");
    }
    return parsed.dg14.hasChipKey(proof.chipKey())
        ? proved("DG14")
        : wrong("Its key is not in DG14.");
  }

  @Override
  boolean isOffered() {
    return parsed.dg14 != null && parsed.dg14.hasChipKey();
  }

  @Override
  boolean isUnknown() {
    return parsed.isDg14Unknown();
  }
}
