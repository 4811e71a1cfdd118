package eid.pace.sim.internal.applet;

/** Chip Authentication (ICAO 9303-11, 6.2). Its answer still travels under the old keys. */
final class ChipAuthentication {
  private static final short TAG_TEMPLATE = 0x7C;
  private static final short TAG_EPHEMERAL_KEY = 0x80;
  private static final short TAG_KEY_FOR_3DES = 0x91;

  private final StaticKeys keys;
  private final Symmetric crypto;
  private final Options options;
  private final Password mrz;
  private final Session current;
  private final Session next;
  private final byte[] terminalKey = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] secret = Memory.bytes(Group.MAX_ELEMENT);

  ChipAuthentication(
      StaticKeys keys,
      Symmetric crypto,
      Options options,
      Password mrz,
      Session current,
      Session next) {
    this.keys = keys;
    this.crypto = crypto;
    this.options = options;
    this.mrz = mrz;
    this.current = current;
    this.next = next;
  }

  /** Refuses a key that the session may not use. */
  void requireUsable(StaticKey key) {
    Status.require(
        key.use == Personalization.USE_CHIP_1
            && (current.isOpen() || options.has(Options.NO_ACCESS_CONTROL)),
        Status.ACCESS_DENIED);
  }

  /** MSE:Set KAT, the whole protocol in one command, which only 3DES has. */
  void setKeyAgreementTemplate(Exchange exchange) {
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_KEY_FOR_3DES);
    short offset = objects.offset();
    short length = objects.length();
    StaticKey key = keys.find(objects, exchange.data, StaticKeys.ABSENT, (short) 0);
    requireUsable(key);
    Status.require(key.cipher() == Symmetric.TRIPLE_DES, Status.WRONG_DATA);
    key.group.decode(exchange.data, offset, length, terminalKey);
    renewKeys(key);
  }

  void generalAuthenticate(StaticKey key, Exchange exchange) {
    TlvReader objects = exchange.authenticationData();
    objects.expect(TAG_EPHEMERAL_KEY);
    objects.finish();
    key.group.decode(exchange.data, objects.offset(), objects.length(), terminalKey);
    Status.require(exchange.capacity() >= 2, Status.WRONG_LENGTH);
    renewKeys(key);
    exchange.respond(
        TlvWriter.wrap(TAG_TEMPLATE, exchange.response, (short) 0, (short) 0), Status.OK);
  }

  private void renewKeys(StaticKey key) {
    key.agree(terminalKey, secret);
    next.deriveKeys(crypto, key.cipher(), secret, (short) 0, key.group.fieldLength());
    Memory.wipe(secret);
    next.succeed(current);
    if (!current.isOpen()) {
      next.open(mrz);
    }
  }
}
