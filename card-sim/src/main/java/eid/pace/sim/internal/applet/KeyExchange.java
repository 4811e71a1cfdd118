package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/**
 * The cryptography of PACE's four steps (ICAO 9303-11, 4.4). A method that writes a data object
 * returns the offset after it.
 */
final class KeyExchange {
  private static final short MAX_NONCE = 32;
  private static final short TAG_OID = 0x06;
  private static final short TAG_PUBLIC_KEY = 0x7F49;

  private final Coprocessor coprocessor;
  private final Symmetric crypto;
  private final Options options;
  private final PseudoRandomFunction pseudoRandom;
  private final byte[] nonce = Memory.bytes(MAX_NONCE);
  private final byte[] scalar = Memory.bytes(Group.MAX_SCALAR);
  private final byte[] chipAuthenticationData = Memory.bytes(Group.MAX_SCALAR);
  private final byte[] generator = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] ownKey = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] terminalKey = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] shared = Memory.bytes(Group.MAX_ELEMENT);
  private final byte[] scratch = Memory.bytes(Symmetric.MAX_KEY);

  KeyExchange(Coprocessor coprocessor, Symmetric crypto, Options options) {
    this.coprocessor = coprocessor;
    this.crypto = crypto;
    this.options = options;
    pseudoRandom = new PseudoRandomFunction(crypto);
  }

  /** Step 1: draws the nonce, and writes it encrypted with the password. */
  short writeEncryptedNonce(Suite suite, Password password, byte[] out) {
    short length = nonceLength(suite);
    coprocessor.random(nonce, (short) 0, length);
    Util.arrayFillNonAtomic(
        nonce,
        (short) 0,
        options.get(Options.NONCE_PREFIX_LENGTH),
        (byte) options.get(Options.NONCE_PREFIX_BYTE));
    crypto.deriveKey(
        suite.cipher(),
        password.value,
        (short) 0,
        password.length(),
        Symmetric.FOR_PASSWORD,
        scratch);
    Memory.copy(nonce, out, length);
    crypto.encrypt(suite.cipher(), scratch, null, out, (short) 0, length);
    return TlvWriter.wrap((short) 0x80, out, (short) 0, length);
  }

  /** Step 2: maps the nonce to a generator, and writes the card's mapping data. */
  short map(Suite suite, byte[] data, short offset, short length, byte[] out) {
    if (suite.isIntegrated()) {
      pseudoRandom.map(suite, nonce, data, offset, length, generator);
      return TlvWriter.wrap((short) 0x82, out, (short) 0, (short) 0);
    }
    Group group = suite.group;
    group.decode(data, offset, length, terminalKey);
    if (suite.authenticatesChip()) {
      // The mapping key is CA * (static key), so CA is drawn and nothing needs inverting.
      group.multiply(group.chipKey, group.generator, generator);
      drawKeyPair(group, generator);
      Memory.copy(scalar, chipAuthenticationData, group.scalarLength());
      group.multiply(group.chipKey, terminalKey, shared);
      group.multiply(scalar, shared, shared);
    } else {
      drawKeyPair(group, group.generator);
      group.multiply(scalar, terminalKey, shared);
    }
    requireDistinctKeys(group);
    if (nonceLength(suite) < group.scalarLength()) {
      Memory.widen(nonce, (short) 0, nonceLength(suite), scalar, group.scalarLength());
    } else {
      coprocessor.reduce(nonce, nonceLength(suite), group.order, scalar);
    }
    group.mapGeneric(scalar, shared, generator);
    return group.encode((short) 0x82, ownKey, out, (short) 0);
  }

  /** Step 3: derives the keys of the session to come, and writes the card's ephemeral key. */
  short agree(Suite suite, byte[] data, short offset, short length, Session next, byte[] out) {
    Group group = suite.group;
    group.decode(data, offset, length, terminalKey);
    do {
      drawKeyPair(group, generator);
      group.multiply(scalar, terminalKey, shared);
    } while (wantsZeroIn(Options.ZERO_IN_SECRET) && shared[group.secretOffset()] != 0);
    requireDistinctKeys(group);
    next.deriveKeys(crypto, suite.cipher(), shared, group.secretOffset(), group.fieldLength());
    next.standing.setChipId(out, group.compress(ownKey, crypto, out));
    next.standing.setTerminalKey(out, (short) 0, group.compress(terminalKey, crypto, out));
    // The eID application wants Chip Authentication with the key that the terminal has signed.
    next.standing.set(
        Standing.CHIP_PROVED,
        suite.authenticatesChip()
            && options.get(Options.TERMINAL_TYPE) != Options.AUTHENTICATION_TERMINAL);
    return group.encode((short) 0x84, ownKey, out, (short) 0);
  }

  /** Step 4: checks the terminal's token, working in the given buffer. */
  boolean isTerminalToken(Suite suite, Session next, byte[] data, short offset, byte[] work) {
    computeToken(suite, next, ownKey, work);
    return Memory.equal(scratch, (short) 0, data, offset, Symmetric.MAC_LENGTH);
  }

  /** Step 4: writes the card's token. */
  short writeToken(Suite suite, Session next, byte[] out) {
    computeToken(suite, next, terminalKey, out);
    return TlvWriter.put((short) 0x86, scratch, (short) 0, Symmetric.MAC_LENGTH, out, (short) 0);
  }

  /** Step 4: writes CA, encrypted with the IV of a counter of -1 (ICAO 9303-11, 4.4.3.5). */
  short writeChipAuthenticationData(Suite suite, Session next, byte[] out, short at) {
    byte cipher = suite.cipher();
    short end =
        Util.arrayCopyNonAtomic(
            chipAuthenticationData, (short) 0, out, at, suite.group.scalarLength());
    end = Symmetric.pad(cipher, out, at, end);
    Util.arrayFillNonAtomic(scratch, (short) 0, Symmetric.MAX_BLOCK, (byte) 0xFF);
    crypto.encrypt(cipher, next.encryptionKey, null, scratch, (short) 0, Symmetric.MAX_BLOCK);
    crypto.encrypt(cipher, next.encryptionKey, scratch, out, at, (short) (end - at));
    return TlvWriter.wrap((short) 0x8A, out, at, end);
  }

  void wipe() {
    Memory.wipe(nonce);
    Memory.wipe(scalar);
    Memory.wipe(chipAuthenticationData);
    Memory.wipe(generator);
    Memory.wipe(shared);
    Memory.wipe(scratch);
  }

  private short nonceLength(Suite suite) {
    if (suite.isIntegrated()) {
      return PseudoRandomFunction.nonceLength(suite.cipher());
    }
    return options.has(Options.NONCE_LENGTH)
        ? options.get(Options.NONCE_LENGTH)
        : Symmetric.blockSize(suite.cipher());
  }

  private void drawKeyPair(Group group, byte[] base) {
    boolean inY = wantsZeroIn(Options.ZERO_IN_Y);
    boolean wantsZero = inY || wantsZeroIn(Options.ZERO_IN_X);
    short position =
        inY ? (short) (group.elementLength() - group.fieldLength()) : group.secretOffset();
    do {
      group.drawScalar(scalar);
      group.multiply(scalar, base, ownKey);
    } while (wantsZero && ownKey[position] != 0);
  }

  private boolean wantsZeroIn(short value) {
    return options.get(Options.LEADING_ZERO) == value;
  }

  private void requireDistinctKeys(Group group) {
    Status.require(
        !Memory.equal(ownKey, (short) 0, terminalKey, (short) 0, group.elementLength()),
        Status.WRONG_DATA);
  }

  private void computeToken(Suite suite, Session next, byte[] publicKey, byte[] work) {
    short end = TlvWriter.put(TAG_OID, suite.oid, work, (short) 0);
    end =
        suite.group.encodeForToken(
            publicKey, options.has(Options.VERSION_1) ? generator : null, work, end);
    end = TlvWriter.wrap(TAG_PUBLIC_KEY, work, (short) 0, end);
    crypto.finishMac(
        crypto.startMac(suite.cipher(), next.macKey), work, (short) 0, end, scratch, (short) 0);
  }
}
