package eid.pace.sim;

import eid.pace.sim.internal.applet.Options;
import eid.pace.sim.internal.applet.Personalization;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The effects of the quirks that concern passwords and their counters. */
final class PasswordQuirks {
  private PasswordQuirks() {}

  /** Returns false for a quirk of another kind. */
  static boolean apply(Quirk quirk, CardDesign design) {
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
        design.pinTriesLeft = 2;
        return true;
      case PIN_SUSPENDED:
        design.pinTriesLeft = 1;
        return true;
      case PIN_BLOCKED:
        design.pinTriesLeft = 0;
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
      case PIN_TRY_CHARGED_AT_STEP_1:
        design.enable(Options.TRY_AT_NONCE);
        return true;
      case PIN_FIVE_TRIES:
        design.pinTries = 5;
        return true;
      case PIN_TRIES_UNNAMED:
        design.enable(Options.TRIES_UNNAMED);
        return true;
      case PUK_UNDER_REFERENCE_12:
        movePuk(design, 0x12);
        return true;
      case PINS_IN_APPLICATION:
        design.enable(Options.PINS_IN_APPLICATION);
        design.applications.put(Personalization.PINS, Der.hex("A000000063504B43532D3135"));
        return true;
      case CHAT_WITH_PUK_6A80:
        design.enable(Options.NO_CHAT_WITH_PUK);
        return true;
      case RESET_RETRY_ANSWER_CUT:
        damageAnswer(design, answer -> Arrays.copyOf(answer, Math.max(0, answer.length - 5)));
        return true;
      case RESET_RETRY_ANSWER_EMPTY:
        damageAnswer(design, answer -> Der.bytes());
        return true;
      case RESET_RETRY_ANSWER_GARBLED:
        damageAnswer(design, PasswordQuirks::flipMiddleBit);
        return true;
      default:
        return false;
    }
  }

  private static void movePuk(CardDesign design, int reference) {
    if (design.pukReference != reference) {
      design.passwords.put(reference, design.passwords.put(CardDesign.PUK, "246810"));
      design.pukReference = reference;
    }
  }

  private static void damageAnswer(CardDesign design, UnaryOperator<byte[]> damage) {
    design.filters.add(Rewrite.answers(Apdus::resetsRetryCounter, damage));
  }

  private static byte[] flipMiddleBit(byte[] answer) {
    if (answer.length > 0) {
      answer[answer.length / 2] ^= 1;
    }
    return answer;
  }
}
