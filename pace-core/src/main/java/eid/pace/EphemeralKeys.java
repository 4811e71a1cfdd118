package eid.pace;

import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.agreement.PreparedKeys;
import eid.pace.internal.agreement.SecretSource;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** Gives each handshake its own keys, from the caller's random source and algorithms. */
final class EphemeralKeys extends SecretSource {
  final PreparedKeys prepared = new PreparedKeys();

  private final RandomSource random;
  private final Algorithms algorithms;

  EphemeralKeys(RandomSource random, Algorithms algorithms) {
    this.random = random;
    this.algorithms = algorithms;
  }

  protected void fill(byte[] bytes) {
    // The source is the lock, so that terminals which share it take turns too.
    synchronized (random) {
      random.nextBytes(bytes);
    }
  }

  /** The prepared keys, which nobody else will then get, or else fresh ones. */
  KeyAgreement forGenericMapping(DomainParameters group) {
    KeyAgreement taken = prepared.take(group);
    return taken != null ? taken : draw(group, true);
  }

  KeyAgreement forIntegratedMapping(DomainParameters group) {
    return draw(group, false);
  }

  /** The multiplication runs outside any lock, so that it holds up no handshake. */
  void prepare(DomainParameters group, int ticket) {
    if (!prepared.wants(group, ticket)) {
      return;
    }
    KeyAgreement agreement = draw(group, true);
    boolean kept = false;
    try {
      agreement.prepare();
      kept = prepared.offer(group, agreement, ticket);
    } finally {
      if (!kept) {
        agreement.wipe();
      }
    }
  }

  private KeyAgreement draw(DomainParameters group, boolean withMappingKey) {
    byte[] order = group.order();
    byte[] x = withMappingKey ? privateKey(order) : null;
    byte[] sk = null;
    KeyAgreement agreement = null;
    try {
      sk = privateKey(order);
      agreement = algorithms.newKeyAgreement(group, x, sk);
      return agreement;
    } finally {
      if (agreement == null) {
        Bytes.wipe(x);
        Bytes.wipe(sk);
      }
    }
  }
}
