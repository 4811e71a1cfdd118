package eid.pace;

import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.provider.DomainParameters;

/** Lets a benchmark time the very key agreement that a terminal would run, without a card. */
public final class KeyAgreements {
  private KeyAgreements() {}

  /** Returns a key agreement that takes over x and SK. */
  public static KeyAgreement start(
      Algorithms algorithms, DomainParameters group, byte[] x, byte[] sk) {
    return algorithms.newKeyAgreement(group, x, sk);
  }
}
