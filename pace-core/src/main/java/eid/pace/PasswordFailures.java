package eid.pace;

import eid.pace.internal.iso7816.Response;

/** Reads from a status word what is the matter with a password, and makes the exception for it. */
final class PasswordFailures {
  private PasswordFailures() {}

  static PaceException pukUsedUp(int status) {
    return new PasswordBlockedException(Step.PIN_MANAGEMENT, status, "the PUK is used up");
  }

  /**
   * What a status other than success means in MSE:Set AT or GENERAL AUTHENTICATE.
   *
   * @param kind the password's name in a message
   * @param onLastTry whether the answer to MSE:Set AT said that one try is left
   */
  static PaceException inHandshake(
      Step step, Response response, int reference, String kind, boolean onLastTry) {
    int status = response.status;
    int triesLeft = response.triesLeft();
    String subject = "the " + kind;
    boolean counts = Password.hasRetryCounter(reference);
    if (step == Step.MUTUAL_AUTHENTICATION
        && (triesLeft >= 0
            || status == Response.AUTHENTICATION_FAILED
            || status == Response.WRONG_DATA)) {
      return wrongPassword(step, response, reference, kind);
    }
    if (triesLeft == 0 || status == Response.METHOD_BLOCKED) {
      return new PasswordBlockedException(step, status, subject + " is blocked");
    }
    // 6985 is also the answer to any command out of turn, as after a reset. After the nonce the
    // last try may be gone, so it no longer means that the PIN is suspended.
    boolean outOfTurn = status == Response.CONDITIONS_NOT_MET && step == Step.ENCRYPTED_NONCE;
    if (triesLeft == 1 || (outOfTurn && onLastTry && !Password.PUK_KIND.equals(kind))) {
      return new PasswordSuspendedException(
          step, status, subject + " is suspended: it has one try left");
    }
    if (status == Response.DEACTIVATED || (status == Response.REFERENCE_UNUSABLE && counts)) {
      return new PasswordDeactivatedException(step, status, subject + " is deactivated");
    }
    return Failures.refused(
        step,
        status,
        "PACE with " + subject + (outOfTurn ? ", and may have been reset after MSE:Set AT" : ""));
  }

  /** Passports differ in how they reject the terminal's cryptogram. */
  static PaceException inBac(Response response, Password password) {
    int status = response.status;
    if (response.triesLeft() >= 0
        || status == Response.AUTHENTICATION_FAILED
        || status == Response.ACCESS_DENIED
        || status == Response.WRONG_DATA) {
      return wrongPassword(Step.BAC, response, password.reference(), password.kind());
    }
    return Failures.refused(Step.BAC, status, "EXTERNAL AUTHENTICATE");
  }

  private static PaceException wrongPassword(
      Step step, Response response, int reference, String kind) {
    int left = response.triesLeft();
    String problem = "wrong " + kind;
    if (left == 0) {
      problem += ", which is now blocked";
    } else if (left > 0) {
      problem += ", " + left + (left == 1 ? " try" : " tries") + " left";
    }
    return new WrongPasswordException(step, response.status, problem, left, reference);
  }
}
