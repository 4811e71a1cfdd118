package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.PaceOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.internal.iso7816.BadDataException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether EF.CardAccess, from which the terminal chose how to open the channel, agrees with the
 * issuer's signed copy. Nothing signs that file, so it could hide the strong suites.
 */
final class DowngradeCheck {
  private static final String NAME = "downgrade";

  private DowngradeCheck() {}

  /** The signed copy is in DG14 or, failing that, in EF.CardSecurity. */
  static Finding run(ParsedEvidence parsed, @Nullable SecurityInfos cardSecurity) {
    Evidence evidence = parsed.evidence;
    boolean inDg14 = parsed.dg14 != null && !parsed.dg14.paceOffers().isEmpty();
    SecurityInfos signed = inDg14 ? parsed.dg14 : cardSecurity;
    boolean asked = !evidence.cardAccessNotRead() && !parsed.isFrom(Evidence.Origin.SAVED_FILES);
    return run(evidence.cardAccess(), asked, inDg14 ? "DG14" : "EF.CardSecurity", signed);
  }

  /** With {@code asked}, a missing EF.CardAccess is the chip's doing. */
  static Finding run(
      byte @Nullable [] cardAccess, boolean asked, String file, @Nullable SecurityInfos signed) {
    if (signed == null || signed.paceOffers().isEmpty()) {
      return Finding.notChecked(NAME, "No signed list of PACE suites is at hand to compare with.");
    }
    if (cardAccess == null) {
      return asked
          ? Finding.invalid(
              NAME, file + " lists PACE, but the chip hid EF.CardAccess, which offers it.")
          : Finding.notChecked(NAME, "EF.CardAccess was not read.");
    }
    List<PaceOffer> offered;
    try {
      offered = SecurityInfos.ofCardAccess(cardAccess).paceOffers();
    } catch (BadDataException e) {
      return Finding.invalid(
          NAME, file + " lists PACE, but EF.CardAccess is garbled: " + e.getMessage() + ".");
    }
    for (PaceOffer offer : offered) {
      if (!signed.paceOffers().contains(offer)) {
        return Finding.invalid(
            NAME,
            "EF.CardAccess offers " + offer + ", which the issuer did not list in " + file + ".");
      }
    }
    for (PaceOffer promised : signed.paceOffers()) {
      if (!hasAsStrong(offered, promised)) {
        return Finding.invalid(NAME, file + " lists " + promised + ", but EF.CardAccess hides it.");
      }
    }
    return Finding.passed(NAME, "EF.CardAccess offers the PACE suites that " + file + " lists.");
  }

  private static boolean hasAsStrong(List<PaceOffer> offered, PaceOffer promised) {
    for (PaceOffer offer : offered) {
      if (offer.isAsStrongAs(promised)) {
        return true;
      }
    }
    return false;
  }
}
