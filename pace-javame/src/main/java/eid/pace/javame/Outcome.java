package eid.pace.javame;

import eid.pace.CardNotAuthenticException;
import eid.pace.LinkLostException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PasswordBlockedException;
import eid.pace.PasswordDeactivatedException;
import eid.pace.PasswordSuspendedException;
import eid.pace.WrongPasswordException;

/** How an attempt ended, in the user's words, and what the user can do next. */
final class Outcome {
  static final int NOTHING = 0;
  static final int TAP_AGAIN = 1;
  static final int TYPE_AGAIN = 2;
  static final int CONFIRM_LAST_TRY = 3;
  static final int SEED = 4;

  private static final String MAYBE_SPENT = "The card may have counted a try.";
  private static final String NOT_SPENT = "No try was spent.";

  final String title;
  final String text;
  final int next;

  Outcome(String title, String text, int next) {
    this.title = title;
    this.text = text;
    this.next = next;
  }

  static Outcome cancelled(boolean tryMayBeSpent) {
    return new Outcome("Cancelled", tryMayBeSpent ? MAYBE_SPENT : NOT_SPENT, TYPE_AGAIN);
  }

  /** The kind is that of the password in use: PIN, CAN or MRZ. */
  static Outcome of(PaceException failure, String kind) {
    if (failure instanceof WrongPasswordException) {
      return wrongPassword(kind, ((WrongPasswordException) failure).triesLeft());
    }
    if (failure instanceof LinkLostException) {
      boolean spent = ((LinkLostException) failure).tryMayBeSpent();
      return new Outcome(
          "Card lost",
          "Hold the card still until the bar is full. " + (spent ? MAYBE_SPENT : NOT_SPENT),
          spent ? TYPE_AGAIN : TAP_AGAIN);
    }
    if (failure instanceof PasswordSuspendedException) {
      return new Outcome(kind + " suspended", "1 try is left.", CONFIRM_LAST_TRY);
    }
    if (failure instanceof PasswordBlockedException) {
      return blocked(kind);
    }
    if (failure instanceof PasswordDeactivatedException) {
      return new Outcome(kind + " switched off", "Only the issuer can switch it on.", NOTHING);
    }
    if (failure instanceof CardNotAuthenticException) {
      String text = "It could not prove itself, and may be a fake.";
      return new Outcome(
          "Card not genuine", failure.tryMayBeSpent() ? text + " " + MAYBE_SPENT : text, NOTHING);
    }
    if (failure instanceof PaceNotOfferedException || failure instanceof NoUsableSuiteException) {
      return new Outcome("Card not supported", failure.getMessage(), NOTHING);
    }
    return new Outcome("Card error", failure.getMessage(), TYPE_AGAIN);
  }

  private static Outcome wrongPassword(String kind, int triesLeft) {
    String title = "Wrong " + kind;
    if (triesLeft == 0) {
      return blocked(kind);
    }
    if (triesLeft == 1) {
      return new Outcome(title, "1 try is left.", CONFIRM_LAST_TRY);
    }
    String text = triesLeft < 0 ? "The card did not accept it." : triesLeft + " tries are left.";
    return new Outcome(title, text, TYPE_AGAIN);
  }

  private static Outcome blocked(String kind) {
    return new Outcome(kind + " blocked", "No try is left. The PUK unblocks it.", NOTHING);
  }
}
