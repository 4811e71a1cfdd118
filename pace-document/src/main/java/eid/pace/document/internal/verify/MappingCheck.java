package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.pki.ContentSignature;
import eid.pace.document.internal.pki.SignedContent;
import eid.pace.internal.iso7816.BadDataException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.bouncycastle.asn1.ASN1BitString;
import org.jspecify.annotations.Nullable;

/**
 * Whether the chip passed Chip Authentication Mapping with a key that was signed for this document.
 *
 * <p>The key is in EF.CardSecurity, which EF.SOD does not hash. So either DG14 must repeat the key,
 * or one signer must have signed both files.
 */
public final class MappingCheck extends ProofCheck {
  private final @Nullable SecurityInfos cardSecurity;
  private final boolean sameSigner;

  MappingCheck(ParsedEvidence parsed, @Nullable SecurityInfos cardSecurity, boolean sameSigner) {
    super("chip-authentication-mapping", "Chip Authentication Mapping", parsed);
    this.cardSecurity = cardSecurity;
    this.sameSigner = sameSigner;
  }

  /**
   * Whether the mapping that passed is about this EF.SOD, so that no other proof is needed. It only
   * saves commands, and checks no signature: the verdict does that.
   */
  public static boolean coversDocument(Evidence evidence) {
    Proof proof = evidence.mapping();
    byte[] cardSecurity = evidence.cardSecurity();
    if (proof == null || cardSecurity == null) {
      return false;
    }
    ParsedEvidence parsed = new ParsedEvidence(evidence);
    try {
      return parsed.sod != null
          && proof.ending() == Proof.Ending.PASSED
          && (isInDg14(parsed, proof)
              || !Collections.disjoint(
                  signerKeys(parsed.sod.signed()),
                  signerKeys(SecurityInfos.signedCardSecurity(cardSecurity))));
    } catch (BadDataException e) {
      return false;
    }
  }

  private static Set<ASN1BitString> signerKeys(SignedContent signed) throws BadDataException {
    Set<ASN1BitString> keys = new HashSet<>();
    for (Certificate certificate : signed.certificates()) {
      for (ContentSignature signature : signed.signatures()) {
        if (signature.names(certificate)) {
          keys.add(certificate.keyValue());
        }
      }
    }
    return keys;
  }

  private static boolean isInDg14(ParsedEvidence parsed, Proof proof) {
    return parsed.dg14 != null && parsed.dg14.hasChipKey(proof.chipKey());
  }

  @Override
  @Nullable Finding attempt() {
    Proof proof = parsed.evidence.mapping();
    if (proof == null) {
      return null;
    }
    Finding wentWrong = ifWentWrong(proof);
    if (wentWrong != null || !parsed.isFrom(Evidence.Origin.CHIP)) {
      return wentWrong;
    }
    if (cardSecurity == null || parsed.sod == null) {
      return withoutSignedKey(cardSecurity == null ? "EF.CardSecurity" : "EF.SOD");
    }
    if (!cardSecurity.hasChipKey(proof.chipKey())) {
      return wrong("Its key is not in EF.CardSecurity.");
    }
    return sameSigner || isInDg14(parsed, proof) ? proved("EF.CardSecurity") : null;
  }

  @Override
  Finding withoutAttempt(boolean provedOtherwise) {
    if (parsed.evidence.mapping() == null || !parsed.isFrom(Evidence.Origin.CHIP)) {
      return super.withoutAttempt(provedOtherwise);
    }
    String reason =
        "EF.CardSecurity and EF.SOD have different signers, so the chip's key may be that of"
            + " another document.";
    return provedOtherwise ? Finding.notChecked(name, reason) : Finding.incomplete(name, reason);
  }

  @Override
  boolean isOffered() {
    return (parsed.dg14 != null && parsed.dg14.offersMapping())
        || (cardSecurity != null && cardSecurity.offersMapping());
  }

  @Override
  boolean isUnknown() {
    return !isOffered() && parsed.isDg14Unknown();
  }
}
