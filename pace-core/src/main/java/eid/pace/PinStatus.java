package eid.pace;

import eid.pace.internal.iso7816.Response;

/** The state of a PIN, as the card reports it in MSE:Set AT (BSI TR-03110 part 3, B.14.1). */
public final class PinStatus {
  private static final int GERMAN_TRIES = 3;
  private static final int UNKNOWN = -1;

  private final int triesLeft;
  private final boolean deactivated;

  private PinStatus(int triesLeft, boolean deactivated) {
    this.triesLeft = triesLeft;
    this.deactivated = deactivated;
  }

  /** The card's EF.CardAccess may be null. */
  static PinStatus of(Response response, int reference, CardAccess cardAccess)
      throws PaceException {
    if (response.triesLeft() >= 0) {
      return new PinStatus(response.triesLeft(), false);
    }
    if (response.isOk()) {
      // 9000 only says that the counter is at its start. A German card's PUK and CAN have none.
      boolean hasThree =
          cardAccess != null
              && cardAccess.followsGermanPinRules()
              && Password.hasRetryCounter(reference)
              && reference != Password.PUK;
      return new PinStatus(hasThree ? GERMAN_TRIES : UNKNOWN, false);
    }
    if (response.status == Response.METHOD_BLOCKED) {
      return new PinStatus(0, false);
    }
    if (response.status == Response.DEACTIVATED || response.status == Response.REFERENCE_UNUSABLE) {
      return new PinStatus(UNKNOWN, true);
    }
    throw Failures.refused(Step.SET_AT, response.status, "to tell the state of the PIN");
  }

  /**
   * The tries that remain, or -1 if that is not known or the PIN {@link #isDeactivated}. A card
   * that raises no warning names no number. It counts as having 3 only if its EF.CardAccess lists
   * Terminal Authentication version 2, as a German eID card's does.
   */
  public int triesLeft() {
    return triesLeft;
  }

  /** One try is left: see {@link PinManager#resume}. */
  public boolean isSuspended() {
    return triesLeft == 1;
  }

  /** No try is left: see {@link PinManager#unblock}. */
  public boolean isBlocked() {
    return triesLeft == 0;
  }

  /** The PIN is switched off, and only the issuer can switch it on. */
  public boolean isDeactivated() {
    return deactivated;
  }

  /** For people, such as {@code 2 tries left} or {@code blocked}. */
  public String toString() {
    if (deactivated) {
      return "deactivated";
    }
    if (triesLeft == UNKNOWN) {
      return "usable; the card does not say how many tries are left";
    }
    return isBlocked() ? "blocked" : isSuspended() ? "suspended" : triesLeft + " tries left";
  }
}
