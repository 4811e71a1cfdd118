package eid.pace;

import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;

/**
 * Makes the exceptions about the card and the link. {@link PasswordFailures} makes the others.
 *
 * <p>The verifier loads every exception class that a method throws. With all of them made in these
 * two places, a handshake that succeeds loads none.
 */
final class Failures {
  private Failures() {}

  static PaceException of(Step step, CardFault fault) {
    switch (fault.kind) {
      case CardFault.MALFORMED:
        return malformed(step, fault.status, fault.getMessage());
      case CardFault.SESSION_LOST:
        return new SessionLostException(step, fault.status, "session lost: " + fault.getMessage());
      case CardFault.REFUSED:
        return refused(step, fault.status, fault.getMessage());
      default:
        // A transport that decorates one of our channels has said it better already.
        return fault.transportFailure instanceof PaceException
            ? (PaceException) fault.transportFailure
            : new LinkLostException(step, fault.transportFailure, fault.onFirstExtendedCommand);
    }
  }

  /** Whatever was thrown after a command that may have changed the card, with that warning. */
  static PaceException afterEffect(Step step, Throwable thrown, int effect) {
    PaceException failure =
        thrown instanceof PaceException
            ? (PaceException) thrown
            : new LinkLostException(step, thrown, false);
    return failure.withEffect(effect);
  }

  static PaceException malformed(Step step, int status, String problem) {
    return new MalformedResponseException(step, status, "malformed response: " + problem);
  }

  static PaceException notAuthentic(Step step, String problem) {
    return new CardNotAuthenticException(
        step, Response.OK, "the card is not authentic: " + problem);
  }

  static PaceException paceNotOffered(int status, String reason) {
    return new PaceNotOfferedException(
        Step.READ_CARD_ACCESS, status, "no PACE on this card: " + reason);
  }

  static PaceException noUsableSuite(String reasons) {
    return new NoUsableSuiteException(
        Step.READ_CARD_ACCESS, PaceException.NO_STATUS, "no usable suite: " + reasons);
  }

  static PaceException refused(Step step, int status, String what) {
    return new CardRefusedException(step, status, "the card refused " + what + hint(status));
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
