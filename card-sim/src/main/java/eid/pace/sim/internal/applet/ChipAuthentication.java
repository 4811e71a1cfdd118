package eid.pace.sim.internal.applet;

/**
 * Chip Authentication, in version 1 (ICAO 9303-11, 6.2) and 2 (BSI TR-03110-2, 3.4). Its answer
 * still travels under the old keys.
 */
final class ChipAuthentication {
  private static final short TAG_TEMPLATE = 0x7C;
  private static final short TAG_EPHEMERAL_KEY = 0x80;
  private static final short TAG_KEY_FOR_3DES = 0x91;

  private static final short TAG_NONCE = 0x81;
  private static final short TAG_TOKEN = 0x82;
  private static final short TAG_OID = 0x06;
  private static final short TAG_PUBLIC_KEY = 0x7F49;
  private static final short NONCE_LENGTH = 8;

  /** The template with a nonce and a token. */
  private static final short PROOF_LENGTH = 22;

  private final Coprocessor coprocessor;
  private final StaticKeys keys;
  private final Symmetric crypto;
  private final Options options;
  private final Password mrz;
  private final Session current;
  private final Session next;
  private final byte[] terminalKey = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] secret = Memory.bytes((short) (Group.MAX_ELEMENT + NONCE_LENGTH));

  ChipAuthentication(
      Coprocessor coprocessor,
      StaticKeys keys,
      Symmetric crypto,
      Options options,
      Password mrz,
      Session current,
      Session next) {
    this.coprocessor = coprocessor;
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
        key.use == Personalization.USE_CHIP_2
            ? current.standing.is(Standing.TERMINAL_PROVED) && !current.standing.isMutual()
            : current.isOpen() || options.has(Options.NO_ACCESS_CONTROL),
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
    Status.require(
        key.use == Personalization.USE_CHIP_1 && key.cipher() == Symmetric.TRIPLE_DES,
        Status.WRONG_DATA);
    key.group.decode(exchange.data, offset, length, terminalKey);
    renewKeys(key);
  }

  void generalAuthenticate(StaticKey key, Exchange exchange) {
    TlvReader objects = exchange.authenticationData();
    objects.expect(TAG_EPHEMERAL_KEY);
    objects.finish();
    key.group.decode(exchange.data, objects.offset(), objects.length(), terminalKey);
    if (key.use == Personalization.USE_CHIP_2) {
      proveInVersion2(key, exchange);
      return;
    }
    Status.require(exchange.capacity() >= 2, Status.WRONG_LENGTH);
    renewKeys(key);
    exchange.respond(
        TlvWriter.wrap(TAG_TEMPLATE, exchange.response, (short) 0, (short) 0), Status.OK);
  }

  /** Only the key that the terminal has signed gets an answer. */
  private void proveInVersion2(StaticKey key, Exchange exchange) {
    Status.require(exchange.capacity() >= PROOF_LENGTH, Status.WRONG_LENGTH);
    Status.require(
        current.standing.isTerminalKey(secret, key.group.compress(terminalKey, crypto, secret)),
        Status.WRONG_DATA);
    byte[] out = exchange.response;
    short nonce = key.group.fieldLength();
    key.agree(terminalKey, secret);
    coprocessor.random(secret, nonce, NONCE_LENGTH);
    short token = TlvWriter.put(TAG_NONCE, secret, nonce, NONCE_LENGTH, out, (short) 0);
    switchKeys(key, (short) (nonce + NONCE_LENGTH));
    short end = TlvWriter.put(TAG_OID, key.oid, out, token);
    end = key.group.encodeForToken(terminalKey, null, out, end);
    end = TlvWriter.wrap(TAG_PUBLIC_KEY, out, token, end);
    crypto.finishMac(
        crypto.startMac(key.cipher(), next.macKey), out, token, (short) (end - token), out, token);
    end = TlvWriter.wrap(TAG_TOKEN, out, token, (short) (token + Symmetric.MAC_LENGTH));
    exchange.respond(TlvWriter.wrap(TAG_TEMPLATE, out, (short) 0, end), Status.OK);
  }

  /** Version 1 starts Terminal Authentication afresh, and ties it to the terminal's key. */
  private void renewKeys(StaticKey key) {
    key.agree(terminalKey, secret);
    switchKeys(key, key.group.fieldLength());
    next.standing.set(Standing.TERMINAL_PROVED, false);
    next.standing.setTerminalKey(
        secret, (short) 0, key.group.compress(terminalKey, crypto, secret));
  }

  private void switchKeys(StaticKey key, short secretLength) {
    next.deriveKeys(crypto, key.cipher(), secret, (short) 0, secretLength);
    Memory.wipe(secret);
    next.succeed(current);
    next.standing.set(Standing.CHIP_PROVED, true);
    if (!current.isOpen()) {
      next.open(mrz);
    }
  }
}
