package eid.pace;

import eid.pace.internal.iso7816.Response;
import java.io.IOException;

/**
 * Turns what went wrong into the exception for it.
 *
 * <p>The verifier loads every exception class that a method throws. With all of them made here, a
 * handshake that succeeds loads none.
 */
final class Failures {
  private Failures() {}

  static PaceException malformed(Step step, int status, String problem) {
    return new MalformedResponseException(step, status, "malformed response: " + problem);
  }

  static PaceException notAuthentic(Step step, String problem) {
    return new CardNotAuthenticException(
        step, Response.OK, "the card is not authentic: " + problem);
  }

  static PaceException sessionLost(Step step, int status, String problem) {
    return new SessionLostException(step, status, "session lost: " + problem);
  }

  static PaceException paceNotOffered(int status, String reason) {
    return new PaceNotOfferedException(
        Step.READ_CARD_ACCESS, status, "no PACE on this card: " + reason);
  }

  static PaceException noUsableSuite(String reasons) {
    return new NoUsableSuiteException(
        Step.READ_CARD_ACCESS, PaceException.NO_STATUS, "no usable suite: " + reasons);
  }

  static PaceException linkLost(Step step, IOException cause) {
    // A transport that decorates one of our channels has said it better already.
    return cause instanceof PaceException
        ? (PaceException) cause
        : new LinkLostException(step, cause);
  }

  static PaceException refused(Step step, int status, String what) {
    return new CardRefusedException(step, status, "the card refused " + what + hint(status));
  }

  static PaceException pukUsedUp(int status) {
    return new PasswordBlockedException(Step.PIN_MANAGEMENT, status, "the PUK is used up");
  }

  /** What a status other than success means in MSE:Set AT or GENERAL AUTHENTICATE. */
  static PaceException inHandshake(
      Step step, Response response, Password password, boolean onLastTry) {
    int status = response.status;
    int triesLeft = response.triesLeft();
    String subject = "the " + password.kind();
    if (step == Step.MUTUAL_AUTHENTICATION
        && (triesLeft >= 0
            || status == Response.AUTHENTICATION_FAILED
            || status == Response.WRONG_DATA)) {
      return wrongPassword(step, response, password);
    }
    if (triesLeft == 0 || status == Response.METHOD_BLOCKED) {
      return new PasswordBlockedException(step, status, subject + " is blocked");
    }
    // 6985 is also the answer to any command out of turn.
    boolean mayBeSuspended =
        (onLastTry || step == Step.ENCRYPTED_NONCE)
            && password.hasRetryCounter()
            && password.reference() != Password.PUK;
    if (triesLeft == 1 || (status == Response.CONDITIONS_NOT_MET && mayBeSuspended)) {
      return new PasswordSuspendedException(
          step, status, subject + " is suspended: it has one try left");
    }
    if (status == Response.DEACTIVATED
        || (status == Response.REFERENCE_UNUSABLE && password.hasRetryCounter())) {
      return new PasswordDeactivatedException(step, status, subject + " is deactivated");
    }
    return refused(step, status, "PACE with " + subject);
  }

  /** Passports differ in how they reject the terminal's cryptogram. */
  static PaceException inBac(Response response, Password password) {
    int status = response.status;
    if (response.triesLeft() >= 0
        || status == Response.AUTHENTICATION_FAILED
        || status == Response.ACCESS_DENIED
        || status == Response.WRONG_DATA) {
      return wrongPassword(Step.BAC, response, password);
    }
    return refused(Step.BAC, status, "EXTERNAL AUTHENTICATE");
  }

  private static PaceException wrongPassword(Step step, Response response, Password password) {
    int left = response.triesLeft();
    String problem = "wrong " + password.kind();
    if (left == 0) {
      problem += ", which is now blocked";
    } else if (left > 0) {
      problem += ", " + left + (left == 1 ? " try" : " tries") + " left";
    }
    return new WrongPasswordException(step, response.status, problem, left);
  }

  private static String hint(int status) {
    switch (status) {
      case Response.ACCESS_DENIED:
        return ": this password gives no access, or Terminal Authentication is needed";
      case Response.FILE_NOT_FOUND:
        return ": not found";
      case Response.REFERENCE_NOT_FOUND:
        return ": it has no such password or parameters";
      case Response.WRONG_LENGTH:
        return ": wrong length";
      case Response.WRONG_DATA:
        return ": it does not accept the data";
      default:
        return "";
    }
  }
}
