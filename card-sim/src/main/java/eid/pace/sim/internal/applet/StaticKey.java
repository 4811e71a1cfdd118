package eid.pace.sim.internal.applet;

/** A private key that the issuer gave the chip, and the protocol that it serves. */
final class StaticKey {
  private static final short CIPHER_ARC = 9;

  final byte[] oid;
  final byte[] id;
  final Group group;
  final byte use;

  private final byte[] scalar;

  StaticKey(Personalization issuer, short row, Group[] groups) {
    oid = Memory.load(issuer, Personalization.STATIC_KEYS, row, (short) 0);
    id = Memory.load(issuer, Personalization.STATIC_KEYS, row, (short) 1);
    group = groups[Memory.load(issuer, Personalization.STATIC_KEYS, row, (short) 2)[0]];
    scalar = Memory.load(issuer, Personalization.STATIC_KEYS, row, (short) 3);
    use = Memory.load(issuer, Personalization.STATIC_KEYS, row, (short) 4)[0];
  }

  boolean identifies() {
    return use == Personalization.USE_REVOCATION || use == Personalization.USE_PSEUDONYM;
  }

  byte cipher() {
    return oid[CIPHER_ARC];
  }

  /** Writes the shared secret at offset 0, with the length of the group's field. */
  void agree(byte[] element, byte[] out) {
    group.multiply(scalar, element, out);
    group.wipe();
    Memory.widen(out, group.secretOffset(), group.fieldLength(), out, group.fieldLength());
  }
}
