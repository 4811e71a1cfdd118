package eid.pace.desktop;

import eid.pace.PaceException;
import eid.pace.Password;
import eid.pace.Step;
import eid.pace.internal.friend.Core;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;

/** The exceptions for what a reader with a PIN pad reports (PC/SC part 10, amendment 1). */
final class PinPadResults {
  /** The top bits of a result that holds a step's number and the card's status word. */
  private static final int CARD_STATUS = 0xF00;

  private static final Step[] STEPS = {
    Step.READ_CARD_ACCESS,
    Step.READ_CARD_ACCESS,
    Step.SET_AT,
    Step.ENCRYPTED_NONCE,
    Step.MAP_NONCE,
    Step.KEY_AGREEMENT,
    Step.MUTUAL_AUTHENTICATION
  };

  private static final int NONCE_STEP = 3;
  private static final int MRZ = 1;

  private static final int BAD_INPUT = 0xD000;
  private static final int PROTOCOL_ERROR = 0xE000;
  private static final int LINK_ERROR = 0xF010;
  private static final int UNKNOWN_PASSWORD = 0xE0000003;
  private static final int WRONG_CARD_TOKEN = 0xE0000006;
  private static final int CANCELLED = 0xF0200001;
  private static final int TIMED_OUT = 0xF0200002;

  // The reader's own answers to the entry of a new PIN.
  private static final int ENTRY_TIMED_OUT = 0x6400;
  private static final int ENTRY_CANCELLED = 0x6401;
  private static final int ENTRIES_DIFFER = 0x6402;
  private static final int ENTRY_OF_WRONG_LENGTH = 0x6403;

  private PinPadResults() {}

  /** For any result but 0. One that does not show how far the card came may have cost a try. */
  static PaceException ofHandshake(int result, Password password, boolean onLastTry) {
    String code = String.format(" (result %08X)", result);
    int stepNumber = result >> 16 & 0xF;
    if (result >>> 20 == CARD_STATUS && stepNumber < STEPS.length) {
      return ofCard(stepNumber, result & 0xFFFF, password, onLastTry && countsTries(password));
    }
    if (result == CANCELLED || result == TIMED_OUT) {
      return notEntered(Step.PACE_IN_READER, "the " + password, result == CANCELLED);
    }
    if (result >>> 16 == BAD_INPUT || result == UNKNOWN_PASSWORD) {
      return ofReader(Step.PACE_IN_READER, "does not accept the request" + code);
    }
    PaceException failure;
    if (result == WRONG_CARD_TOKEN) {
      failure = Core.get().notAuthentic(Step.MUTUAL_AUTHENTICATION, "its token is wrong" + code);
    } else if (result >>> 16 == PROTOCOL_ERROR) {
      failure = malformed(Step.PACE_IN_READER, "the card broke the protocol" + code);
    } else if (result >>> 16 == LINK_ERROR) {
      failure =
          linkLost(new PcscException(PcscException.Reason.NO_CARD, "The reader lost it" + code));
    } else {
      failure = ofReader(Step.PACE_IN_READER, "has failed" + code);
    }
    return withTryAtStake(failure, password);
  }

  /** Returns if the status is the card's, and not the reader's own. */
  static void requireNewPinEntered(int status) throws PaceException {
    if (status == ENTRY_TIMED_OUT || status == ENTRY_CANCELLED) {
      throw notEntered(Step.PIN_MANAGEMENT, "the new PIN", status == ENTRY_CANCELLED);
    }
    if (status == ENTRIES_DIFFER || status == ENTRY_OF_WRONG_LENGTH) {
      String problem =
          status == ENTRIES_DIFFER ? "the two new PINs differ" : "the new PIN has a wrong length";
      throw Core.get().notEntered(Step.PIN_MANAGEMENT, problem, false);
    }
  }

  static PaceException ofReader(Step step, String problem) {
    return Core.get().readerFailure(step, "the reader " + problem);
  }

  static PaceException malformed(Step step, String problem) {
    return Core.get()
        .failure(step, CardFault.malformed(CardFault.NO_STATUS, "from the reader: " + problem));
  }

  static PaceException linkLost(Throwable cause) {
    return Core.get().afterEffect(Step.PACE_IN_READER, cause, Core.NO_EFFECT);
  }

  static PaceException withTryAtStake(PaceException failure, Password password) {
    return countsTries(password)
        ? Core.get().afterEffect(failure.step(), failure, Core.TRY_SPENT)
        : failure;
  }

  static boolean countsTries(Password password) {
    return password.reference() != MRZ && password.reference() != PinPad.CAN;
  }

  private static PaceException ofCard(
      int stepNumber, int status, Password password, boolean onLastTry) {
    PaceException failure =
        Core.get().passwordFailure(STEPS[stepNumber], status, password, onLastTry);
    boolean declined = new Response(new byte[0], status).declinesUnchanged();
    boolean untouched = stepNumber < NONCE_STEP || (stepNumber == NONCE_STEP && declined);
    return untouched ? failure : withTryAtStake(failure, password);
  }

  private static PaceException notEntered(Step step, String what, boolean cancelled) {
    String how = cancelled ? "was cancelled" : "timed out";
    return Core.get().notEntered(step, "the entry of " + what + " on the reader " + how, cancelled);
  }
}
