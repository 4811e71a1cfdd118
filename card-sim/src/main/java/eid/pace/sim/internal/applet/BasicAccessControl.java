package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;
import javacard.framework.Util;

/** GET CHALLENGE and EXTERNAL AUTHENTICATE (ICAO 9303-11, 4.3). */
final class BasicAccessControl {
  private static final byte SUITE = Symmetric.TRIPLE_DES;
  private static final short CHALLENGE = 8;
  private static final short HALF_CHALLENGE = 4;
  private static final short KEY_OFFSET = 16;
  private static final short KEY_LENGTH = 16;
  private static final short CRYPTOGRAM = 32;
  private static final short MESSAGE = 40;

  private final Coprocessor coprocessor;
  private final Symmetric crypto;
  private final Password mrz;
  private final byte[] documentNumber;
  private final Session next;
  private final byte[] challenge = Memory.bytes(CHALLENGE);
  private final short[] challengeLength = Memory.shorts((short) 1);

  BasicAccessControl(
      Personalization issuer,
      Coprocessor coprocessor,
      Symmetric crypto,
      Password mrz,
      Session next) {
    this.coprocessor = coprocessor;
    this.crypto = crypto;
    this.mrz = mrz;
    documentNumber = Memory.load(issuer, Personalization.CARD, (short) 0, (short) 2);
    this.next = next;
  }

  void getChallenge(Exchange exchange) {
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    Status.require(
        exchange.dataLength() == 0 && exchange.expected() == CHALLENGE, Status.WRONG_LENGTH);
    coprocessor.random(challenge, (short) 0, CHALLENGE);
    challengeLength[0] = CHALLENGE;
    Memory.copy(challenge, exchange.response, CHALLENGE);
    exchange.respond(CHALLENGE, Status.OK);
  }

  void externalAuthenticate(Exchange exchange) {
    Status.require(challengeLength[0] != 0, Status.CONDITIONS_NOT_SATISFIED);
    challengeLength[0] = 0;
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    Status.require(
        exchange.dataLength() == MESSAGE && exchange.expected() >= MESSAGE, Status.WRONG_LENGTH);
    byte[] in = exchange.data;
    byte[] out = exchange.response;
    next.deriveKeys(crypto, SUITE, mrz.value, (short) 0, KEY_LENGTH);
    writeMac(in, out, (short) 0);
    boolean authentic = Memory.equal(out, (short) 0, in, CRYPTOGRAM, Symmetric.MAC_LENGTH);
    crypto.decrypt(SUITE, next.encryptionKey, null, in, (short) 0, CRYPTOGRAM);
    boolean fresh = Memory.equal(challenge, (short) 0, in, CHALLENGE, CHALLENGE);
    if (!authentic || !fresh) {
      next.end();
      ISOException.throwIt(Status.AUTHENTICATION_FAILED);
    }

    Memory.copy(challenge, out, CHALLENGE);
    Util.arrayCopyNonAtomic(in, (short) 0, out, CHALLENGE, CHALLENGE);
    coprocessor.random(out, KEY_OFFSET, KEY_LENGTH);
    for (short i = KEY_OFFSET; i < CRYPTOGRAM; i++) {
      in[i] = (byte) (in[i] ^ out[i]);
    }
    crypto.encrypt(SUITE, next.encryptionKey, null, out, (short) 0, CRYPTOGRAM);
    writeMac(out, out, CRYPTOGRAM);
    exchange.respond(MESSAGE, Status.OK);

    next.deriveKeys(crypto, SUITE, in, KEY_OFFSET, KEY_LENGTH);
    Util.arrayCopyNonAtomic(challenge, HALF_CHALLENGE, next.counter, (short) 0, HALF_CHALLENGE);
    Util.arrayCopyNonAtomic(in, HALF_CHALLENGE, next.counter, HALF_CHALLENGE, HALF_CHALLENGE);
    next.standing.setChipId(documentNumber, (short) documentNumber.length);
    next.open(mrz);
    Memory.wipe(in);
  }

  private void writeMac(byte[] cryptogram, byte[] out, short at) {
    crypto.finishMac(
        crypto.startMac(SUITE, next.macKey), cryptogram, (short) 0, CRYPTOGRAM, out, at);
  }
}
