package eid.pace.internal.agreement;

import eid.pace.provider.DomainParameters;

/** Holds the one set of keys that was prepared ahead, and hands it out once. Thread-safe. */
public final class PreparedKeys {
  private DomainParameters lastGroup;
  private DomainParameters group;
  private KeyAgreement keys;
  private int discards;

  /** The keys for this group, or null. */
  public synchronized KeyAgreement take(DomainParameters wanted) {
    lastGroup = wanted;
    if (!holds(wanted)) {
      return null;
    }
    KeyAgreement taken = keys;
    keys = null;
    return taken;
  }

  /** The group that was last asked for, or null. */
  public synchronized DomainParameters lastGroup() {
    return lastGroup;
  }

  /** Taken when a preparation is asked for, so that a later discard cancels it. */
  public synchronized int ticket() {
    return discards;
  }

  public synchronized boolean wants(DomainParameters offered, int ticket) {
    return ticket == discards && !holds(offered);
  }

  /** Takes the keys over and returns true, unless their preparation has been cancelled. */
  public synchronized boolean offer(DomainParameters offered, KeyAgreement agreement, int ticket) {
    if (ticket == discards) {
      replace(offered, agreement);
    }
    return ticket == discards;
  }

  public synchronized void discard() {
    discards++;
    replace(null, null);
  }

  private boolean holds(DomainParameters wanted) {
    return keys != null && wanted.equals(group);
  }

  private void replace(DomainParameters newGroup, KeyAgreement newKeys) {
    if (keys != null) {
      keys.wipe();
    }
    group = newGroup;
    keys = newKeys;
  }
}
