package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;

/** The chip's static keys, and the one that MSE:Set AT has chosen for the next command. */
final class StaticKeys {
  static final short ABSENT = -1;

  private static final short TAG_PROTOCOL = 0x80;
  private static final short TAG_KEY_ID = 0x84;

  private final StaticKey[] all;
  private final Options options;
  private final Object[] chosen = Memory.references((short) 1);

  StaticKeys(Personalization issuer, Group[] groups, Options options) {
    this.options = options;
    all = new StaticKey[issuer.rows(Personalization.STATIC_KEYS)];
    for (short i = 0; i < (short) all.length; i++) {
      all[i] = new StaticKey(issuer, i, groups);
    }
  }

  boolean isEmpty() {
    return (short) all.length == 0;
  }

  void choose(StaticKey key) {
    chosen[0] = key;
  }

  /** Returns the chosen key or null, and forgets it. */
  StaticKey takeChosen() {
    StaticKey key = (StaticKey) chosen[0];
    chosen[0] = null;
    return key;
  }

  /** Returns the key that MSE:Set AT names by its protocol and, optionally, its id. */
  StaticKey named(Exchange exchange) {
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_PROTOCOL);
    return find(objects, exchange.data, objects.offset(), objects.length());
  }

  /**
   * Reads an optional key id, the last object of a command, and returns the only key that fits it
   * and the protocol, which may be {@link #ABSENT}.
   */
  StaticKey find(TlvReader objects, byte[] data, short protocol, short protocolLength) {
    Status.require(!options.has(Options.REFUSES_PROOFS), Status.WRONG_DATA);
    boolean hasId = objects.hasNext();
    if (hasId) {
      objects.expect(TAG_KEY_ID);
    }
    objects.finish();
    StaticKey found = null;
    boolean knowsProtocol = false;
    for (short i = 0; i < (short) all.length; i++) {
      if (protocol == ABSENT || Memory.matches(all[i].oid, data, protocol, protocolLength)) {
        knowsProtocol = true;
        if (!hasId || Memory.matches(all[i].id, data, objects.offset(), objects.length())) {
          Status.require(found == null, Status.WRONG_DATA);
          found = all[i];
        }
      }
    }
    if (found == null) {
      ISOException.throwIt(knowsProtocol ? Status.REFERENCE_NOT_FOUND : Status.WRONG_DATA);
    }
    return found;
  }
}
