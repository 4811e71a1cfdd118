package eid.pace;

import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** Draws a terminal's one-time secrets, and holds the one set that was prepared ahead. */
final class EphemeralKeys {
  /** A draw fails less than half the time, so a working source never gets this far. */
  private static final int MAX_DRAWS = 256;

  private final RandomSource random;
  private final Algorithms algorithms;

  private DomainParameters lastGroup;
  private DomainParameters preparedGroup;
  private KeyAgreement prepared;
  private int discards;

  EphemeralKeys(RandomSource random, Algorithms algorithms) {
    this.random = random;
    this.algorithms = algorithms;
  }

  byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    // The source is the lock, so that terminals which share it take turns too.
    synchronized (random) {
      random.nextBytes(bytes);
    }
    return bytes;
  }

  /** The prepared keys, which nobody else will then get, or else fresh ones. */
  KeyAgreement forGenericMapping(DomainParameters group) {
    synchronized (this) {
      lastGroup = group;
      if (isPrepared(group)) {
        KeyAgreement taken = prepared;
        prepared = null;
        return taken;
      }
    }
    return draw(group);
  }

  KeyAgreement forIntegratedMapping(DomainParameters group) {
    return algorithms.newKeyAgreement(group, null, privateKey(group.order()));
  }

  /** The group of the last handshake that could have used prepared keys, or null. */
  synchronized DomainParameters lastGroup() {
    return lastGroup;
  }

  /** Taken when a preparation is asked for, so that a later discard cancels it. */
  synchronized int ticket() {
    return discards;
  }

  /** The multiplication runs outside the lock, so that it holds up no handshake. */
  void prepare(DomainParameters group, int ticket) {
    if (isPrepared(group)) {
      return;
    }
    KeyAgreement agreement = draw(group);
    agreement.prepare();
    synchronized (this) {
      if (ticket == discards) {
        replace(group, agreement);
      } else {
        agreement.wipe();
      }
    }
  }

  synchronized void discardPrepared() {
    discards++;
    replace(null, null);
  }

  private synchronized boolean isPrepared(DomainParameters group) {
    return prepared != null && group.equals(preparedGroup);
  }

  private synchronized void replace(DomainParameters group, KeyAgreement agreement) {
    if (prepared != null) {
      prepared.wipe();
    }
    preparedGroup = group;
    prepared = agreement;
  }

  private KeyAgreement draw(DomainParameters group) {
    byte[] order = group.order();
    byte[] mappingKey = privateKey(order);
    return algorithms.newKeyAgreement(group, mappingKey, privateKey(order));
  }

  /** Rejection sampling: reducing random bytes would bias a Brainpool key two to one. */
  private byte[] privateKey(byte[] order) {
    int surplusBits = 8 * order.length - Bytes.bitLength(order);
    for (int draw = 0; draw < MAX_DRAWS; draw++) {
      byte[] key = randomBytes(order.length);
      key[0] &= (byte) (0xFF >> surplusBits);
      if (isInRange(key, order)) {
        return key;
      }
      Bytes.wipe(key);
    }
    throw new IllegalArgumentException(
        "the RandomSource is broken: " + MAX_DRAWS + " draws gave no valid private key");
  }

  /** 0 < key < order, in a time that tells nothing about a key that passes. */
  private static boolean isInRange(byte[] key, byte[] order) {
    int borrow = 0;
    int anyBit = 0;
    for (int i = key.length - 1; i >= 0; i--) {
      borrow = ((key[i] & 0xFF) - (order[i] & 0xFF) + borrow) >> 8;
      anyBit |= key[i] & 0xFF;
    }
    return (borrow & anyBit) != 0;
  }
}
