package eid.pace;

import eid.pace.internal.iso7816.Response;

/** The state of a PIN, as the card reports it in MSE:Set AT (BSI TR-03110 part 3, B.14.1). */
public final class PinStatus {
  /** 9000 means that the counter is at its start value, which is 3 on the cards of TR-03110. */
  private static final int FULL_COUNTER = 3;

  private final int triesLeft;
  private final boolean deactivated;

  private PinStatus(int triesLeft, boolean deactivated) {
    this.triesLeft = triesLeft;
    this.deactivated = deactivated;
  }

  static PinStatus of(Response response) throws PaceException {
    if (response.isOk() || response.triesLeft() >= 0) {
      return new PinStatus(response.isOk() ? FULL_COUNTER : response.triesLeft(), false);
    }
    if (response.status == Response.METHOD_BLOCKED) {
      return new PinStatus(0, false);
    }
    if (response.status == Response.DEACTIVATED || response.status == Response.REFERENCE_UNUSABLE) {
      return new PinStatus(-1, true);
    }
    throw Failures.refused(Step.SET_AT, response.status, "to tell the state of the PIN");
  }

  /**
   * The tries that remain, or -1 for a deactivated PIN. A card that raises no warning counts as
   * having 3, and so does one that never reports its counter.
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
    return isBlocked() ? "blocked" : isSuspended() ? "suspended" : triesLeft + " tries left";
  }
}
