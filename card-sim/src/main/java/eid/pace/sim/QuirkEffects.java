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
            || onPasswords(quirk, design)
            || onResponses(quirk, design);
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
      case ONLY_BAC:
        design.offers.clear();
        design.cardAccess.missing = true;
        design.enable(Options.BAC);
        return true;
      default:
        return false;
    }
  }

  private static boolean onPasswords(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case SHORT_DOCUMENT_NUMBER:
        design.mrz = Mrz.passport("ZX4K71");
        return true;
      case LONG_DOCUMENT_NUMBER:
        design.mrz = Mrz.identityCard("ZX4K71M05R38", false);
        return true;
      case LONG_DOCUMENT_NUMBER_FILLER_COUNTED:
        design.mrz = Mrz.identityCard("ZX4K71M05R38", true);
        return true;
      case PIN_TWO_TRIES_LEFT:
        design.pinTries = 2;
        return true;
      case PIN_SUSPENDED:
        design.pinTries = 1;
        return true;
      case PIN_BLOCKED:
        design.pinTries = 0;
        return true;
      case PIN_DEACTIVATED:
        design.pinDeactivated = true;
        return true;
      case TRANSPORT_PIN:
        design.passwords.put(CardDesign.PIN, "54321");
        return true;
      case TRANSPORT_PINS_0B_0C:
        design.addTransportPin(0x0B, "110011");
        design.addTransportPin(0x0C, "120012");
        return true;
      default:
        return false;
    }
  }

  private static boolean onResponses(Quirk quirk, CardDesign design) {
    switch (quirk) {
      case PLAIN_READ_6CXX:
        design.filters.add(Rewrite.exactLe());
        return true;
      case ALL_RESPONSES_61XX:
        design.outerFilter = card -> new GetResponse(card, 0, 256);
        return true;
      case RESPONSES_IN_PARTS_61XX:
        design.outerFilter = card -> new GetResponse(card, 48, 48);
        return true;
      case ONE_BYTE_READS:
        design.set(Options.READ_PORTION, 1);
        return true;
      case SHORT_READS:
        design.set(Options.READ_PORTION, 50);
        return true;
      case END_OF_FILE_6282:
        design.enable(Options.END_OF_FILE_WARNING);
        return true;
      case READ_LIMIT_192_6700:
        limitReads(design, 192, 0x6700);
        return true;
      case READ_LIMIT_192_6B00:
        limitReads(design, 192, 0x6B00);
        return true;
      case READ_LIMIT_192_6CXX:
        limitReads(design, 192, 0x6CC0);
        return true;
      case READ_LIMIT_160_6700:
        limitReads(design, 160, 0x6700);
        return true;
      case READ_LIMIT_160_6B00:
        limitReads(design, 160, 0x6B00);
        return true;
      case READ_LIMIT_160_6CXX:
        limitReads(design, 160, 0x6CA0);
        return true;
      case BARE_ERROR_UNDER_SM:
        design.filters.add(Rewrite.bareErrors());
        return true;
      case BARE_9000_UNDER_SM:
        design.filters.add(FixedAnswer.to(Apdus::isProtectedRead, Apdus.OK));
        return true;
      case SESSION_LOST_6988:
        design.filters.add(LapsingSession::new);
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

  private static void limitReads(CardDesign design, int limit, int refusal) {
    design.set(Options.READ_LIMIT, limit);
    design.set(Options.READ_REFUSAL, refusal);
  }
}
