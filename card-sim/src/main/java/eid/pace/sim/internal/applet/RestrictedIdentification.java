package eid.pace.sim.internal.applet;

/** Gives a terminal the card's identifier in its sector (BSI TR-03110-3, B.4), with SHA-256. */
final class RestrictedIdentification {
  private static final short TAG_TEMPLATE = 0x7C;
  private static final short TAG_FIRST_KEY = 0xA0;
  private static final short TAG_SECOND_KEY = 0xA2;
  private static final short TAG_FIRST_IDENTIFIER = 0x81;
  private static final short TAG_SECOND_IDENTIFIER = 0x83;
  private static final short TAG_PUBLIC_KEY = 0x7F49;
  private static final short TAG_POINT = 0x86;
  private static final short PSEUDONYM_RIGHT = 2;

  private final Symmetric crypto;
  private final KeyRing keys;
  private final Standing standing;
  private final byte[] element = Memory.bytes(Group.MAX_ELEMENT);

  RestrictedIdentification(Symmetric crypto, KeyRing keys, Standing standing) {
    this.crypto = crypto;
    this.keys = keys;
    this.standing = standing;
  }

  void requireUsable(StaticKey key) {
    Status.require(
        key.use == Personalization.USE_PSEUDONYM
            ? standing.grants(PSEUDONYM_RIGHT)
            : standing.isMutual(),
        Status.ACCESS_DENIED);
  }

  void generalAuthenticate(StaticKey key, Exchange exchange) {
    TlvReader objects = exchange.authenticationData();
    boolean first = objects.nextIs(TAG_FIRST_KEY);
    objects.expect(first ? TAG_FIRST_KEY : TAG_SECOND_KEY);
    byte[] out = exchange.response;
    short end =
        TlvWriter.put(
            TAG_PUBLIC_KEY, exchange.data, objects.offset(), objects.length(), out, (short) 0);
    short length = crypto.sha256().doFinal(out, (short) 0, end, element, (short) 0);
    short named = first ? (short) 0 : CertifiedKey.HASH_LENGTH;
    Status.require(
        Memory.equal(element, (short) 0, keys.imported().sectors, named, length),
        Status.AUTHENTICATION_FAILED);
    objects.enter();
    short tag = 0;
    while (tag != TAG_POINT) {
      tag = objects.next();
    }
    key.group.decode(exchange.data, objects.offset(), objects.length(), element);
    key.agree(element, element);
    end = crypto.sha256().doFinal(element, (short) 0, key.group.fieldLength(), out, (short) 0);
    Memory.wipe(element);
    end = TlvWriter.wrap(first ? TAG_FIRST_IDENTIFIER : TAG_SECOND_IDENTIFIER, out, (short) 0, end);
    end = TlvWriter.wrap(TAG_TEMPLATE, out, (short) 0, end);
    Status.require(end <= exchange.capacity(), Status.WRONG_LENGTH);
    exchange.respond(end, Status.OK);
  }
}
