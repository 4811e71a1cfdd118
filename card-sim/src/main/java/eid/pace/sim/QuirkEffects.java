package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import java.util.function.Predicate;

/** What each quirk changes in a card's design. */
final class QuirkEffects {
  private QuirkEffects() {}

  static void apply(Quirk quirk, CardDesign design) {
    boolean known =
        onSelection(quirk, design)
            || onCardAccess(quirk, design)
            || onHandshake(quirk, design)
            || onSuites(quirk, design)
            || PasswordQuirks.apply(quirk, design)
            || ResponseQuirks.apply(quirk, design);
    if (!known) {
      throw new AssertionError(quirk + " has no effect");
    }
  }

  private static boolean onSelection(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case SELECT_MF_6982:
      case SELECT_MF_6985:
      case SELECT_MF_6A81:
      case SELECT_MF_6A86:
      case SELECT_MF_6A87:
      case SELECT_MF_6D00:
        int status = Integer.parseInt(quirk.name().substring("SELECT_MF_".length()), 16);
        design.filters.add(FixedAnswer.to(Apdus::selectsMasterFile, status));
        return true;
      case SELECT_MF_ONLY_WITHOUT_ID:
        startInApplication(design, Apdus::selectsMasterFileById, 0x6A86);
        return true;
      case SELECT_MF_ONLY_WITH_ID:
        startInApplication(design, Apdus::selectsMasterFileWithoutId, 0x6700);
        return true;
      case STARTS_IN_APPLICATION:
        design.startsInApplication = true;
        return true;
      case SELECT_MF_WITHOUT_ID_IGNORED:
        startInApplication(design, Apdus::selectsMasterFileWithoutId, Apdus.OK);
        return true;
      case SELECT_MF_WITH_ID_IGNORED:
        startInApplication(design, Apdus::selectsMasterFileById, Apdus.OK);
        return true;
      case CARD_ACCESS_WITHOUT_SHORT_ID:
        design.filters.add(FixedAnswer.to(Apdus::readsCardAccessByShortId, 0x6A82));
        return true;
      case CARD_ACCESS_ONLY_BY_SHORT_ID:
        design.filters.add(FixedAnswer.to(Apdus::selectsCardAccess, 0x6A82));
        return true;
      case CARD_SECURITY_ONLY_BY_SHORT_ID:
        withCam(design);
        design.enable(Options.NO_SELECT_OF_CARD_SECURITY);
        return true;
      case FILES_ONLY_BY_SHORT_ID:
        design.enable(Options.NO_SELECT_OF_FILES);
        return true;
      case FILES_WITHOUT_SHORT_ID:
        design.enable(Options.NO_SHORT_IDS);
        return true;
      case SAM_SLOT:
        design.filters.add(FixedAnswer.to(command -> true, 0x6D00));
        design.filters.add(FixedAnswer.to(Apdus::isSelect, 0x6A82));
        return true;
      case REFUSES_LE_ON_SELECT:
        design.enable(Options.NO_LE_ON_SELECT);
        return true;
      default:
        return false;
    }
  }

  private static boolean onCardAccess(Quirk quirk, CardDesign design) {
    CardAccess file = design.cardAccess;
    switch (quirk) {
      case CARD_ACCESS_MISSING:
        file.missing = true;
        return true;
      case CARD_ACCESS_WITHOUT_PACE:
        design.offers.clear();
        file.listsOtherProtocols = true;
        return true;
      case CARD_ACCESS_OTHER_ENTRIES_FIRST:
        file.listsOtherProtocols = true;
        return true;
      case CARD_ACCESS_UNKNOWN_OIDS:
        file.listsUnknownOids = true;
        return true;
      case CARD_ACCESS_ENTRY_WITHOUT_PARAMETER_ID:
        file.listsUnusableSuite = true;
        return true;
      case CARD_ACCESS_ZERO_PADDED:
        file.zeroPadded = true;
        return true;
      case CARD_ACCESS_TRAILING_JUNK:
        file.trailingJunk = true;
        return true;
      case CARD_ACCESS_AS_SEQUENCE:
        file.isSequence = true;
        return true;
      case CARD_ACCESS_WRAPPED_IN_53:
        file.wrapped = true;
        return true;
      default:
        return false;
    }
  }

  private static boolean onHandshake(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case LEADING_ZERO_IN_NONCE:
        startNonceWith(design, 1, 0x00);
        return true;
      case LEADING_ZERO_IN_X:
        design.set(Options.LEADING_ZERO, Options.ZERO_IN_X);
        return true;
      case LEADING_ZERO_IN_Y:
        design.set(Options.LEADING_ZERO, Options.ZERO_IN_Y);
        return true;
      case LEADING_ZERO_IN_SHARED_SECRET:
        design.set(Options.LEADING_ZERO, Options.ZERO_IN_SECRET);
        return true;
      case PARAMETER_ID_REQUIRED:
        design.enable(Options.PARAMETER_ID_REQUIRED);
        return true;
      case REFUSES_LE_ON_SET_AT:
        design.enable(Options.NO_LE_ON_SET_AT);
        return true;
      case NONCE_32_BYTES:
        design.set(Options.NONCE_LENGTH, 32);
        return true;
      case NONCE_ABOVE_ORDER:
        design.set(Options.NONCE_LENGTH, 32);
        // The order of P-256 starts with four bytes of FF.
        startNonceWith(design, 5, 0xFF);
        return true;
      case WRONG_TOKEN_6300:
        design.set(Options.WRONG_TOKEN_STATUS, 0x6300);
        return true;
      case WRONG_TOKEN_63CX:
        design.set(Options.WRONG_TOKEN_STATUS, 0x63C2);
        return true;
      case WRONG_TOKEN_6A80:
        design.set(Options.WRONG_TOKEN_STATUS, 0x6A80);
        return true;
      case ABANDONED_CHAIN_6883:
        design.filters.add(AbandonedChain::new);
        return true;
      case RESET_AFTER_SET_AT:
        design.filters.add(Rewrite.resetAfter(Apdus::setsTemplateForPace));
        return true;
      case DATA_IN_SET_AT_ANSWER:
        design.filters.add(
            Rewrite.answers(
                Apdus::setsTemplateForPace, answer -> Der.join(Der.object(0x7C), answer)));
        return true;
      case TOKEN_6CXX:
        design.filters.add(
            Rewrite.answers(Apdus::sendsPlainToken, answer -> Apdus.response(0x6C0C)));
        return true;
      case GARBLED_NONCE_RESPONSE:
        design.filters.add(Rewrite.garbledNonce());
        return true;
      default:
        return false;
    }
  }

  private static boolean onSuites(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case FIRST_PARAMETERS_ASSUMED:
        design.enable(Options.FIRST_PARAMETERS_ASSUMED);
        design.offerWeakerGroupFirst();
        return true;
      case NONCE_16_BYTES_WITH_3DES:
        design.offerOnly(Offer.standard(Mapping.GENERIC, Cipher.TRIPLE_DES, 13));
        design.set(Options.NONCE_LENGTH, 16);
        return true;
      case ONLY_BRAINPOOL_P320:
        design.offerOnly(Offer.standard(Mapping.GENERIC, Cipher.AES_128, 14));
        return true;
      case ONLY_IM_P521:
        design.offerOnly(Offer.standard(Mapping.INTEGRATED, Cipher.AES_256, 18));
        return true;
      case ONLY_DH_2048_3DES:
        design.offerOnly(Offer.standard(Mapping.GENERIC, Cipher.TRIPLE_DES, 2));
        return true;
      case CAM_TWO_KEYS:
        withCam(design).listsSecondKey = true;
        return true;
      case CAM_KEY_WITHOUT_ID:
        withCam(design).omitsKeyId = true;
        return true;
      case CAM_WRONG_KEY:
        withCam(design).listsWrongKey = true;
        return true;
      case NO_BAC:
        design.set(Options.BAC, 0);
        return true;
      case NO_ACCESS_CONTROL:
        design.offers.clear();
        design.cardAccess.missing = true;
        design.set(Options.BAC, 0);
        design.enable(Options.NO_ACCESS_CONTROL);
        return true;
      case ONLY_BAC:
        design.offers.clear();
        design.cardAccess.missing = true;
        design.enable(Options.BAC);
        return true;
      default:
        return false;
    }
  }

  private static void startInApplication(CardDesign design, Predicate<byte[]> command, int status) {
    design.startsInApplication = true;
    design.filters.add(FixedAnswer.to(command, status));
  }

  private static void startNonceWith(CardDesign design, int count, int value) {
    design.set(Options.NONCE_PREFIX_LENGTH, count);
    design.set(Options.NONCE_PREFIX_BYTE, value);
  }

  private static CardSecurity withCam(CardDesign design) {
    if (design.offers.stream().noneMatch(Offer::authenticatesChip)) {
      design.offerOnly(Offer.standard(Mapping.CHIP_AUTHENTICATION, Cipher.AES_128, 13));
    }
    return design.cardSecurity;
  }
}
