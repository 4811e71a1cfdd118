package eid.pace.sim.internal.applet;

import javacard.security.MessageDigest;

/** INTERNAL AUTHENTICATE: signs the terminal's challenge (ICAO 9303-11, 6.1). */
final class ActiveAuthentication {
  private static final short CHALLENGE = 8;
  private static final short LONGEST_WITH_SHA_1 = 192;
  private static final byte PARTIAL_RECOVERY = 0x6A;

  private final Coprocessor coprocessor;
  private final Symmetric crypto;
  private final byte[] key;

  /** RSA's modulus, if there is no curve. */
  private final byte[] modulus;

  private final Group curve;
  private final byte[] nonce = Memory.bytes(Group.MAX_SCALAR);
  private final byte[] block = Memory.bytes(Group.MAX_ELEMENT);

  ActiveAuthentication(
      Personalization issuer, Group[] groups, Coprocessor coprocessor, Symmetric crypto) {
    this.coprocessor = coprocessor;
    this.crypto = crypto;
    key = Memory.load(issuer, Personalization.SIGNING_KEY, (short) 0, (short) 0);
    modulus = Memory.load(issuer, Personalization.SIGNING_KEY, (short) 0, (short) 1);
    curve = (short) modulus.length == 1 ? groups[modulus[0]] : null;
  }

  void internalAuthenticate(Exchange exchange) {
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    short length = curve == null ? (short) modulus.length : (short) (2 * curve.scalarLength());
    Status.require(
        exchange.dataLength() == CHALLENGE && exchange.capacity() >= length, Status.WRONG_LENGTH);
    if (curve == null) {
      signWithRsa(exchange.data, length, exchange.response);
    } else {
      signWithEcdsa(exchange.data, exchange.response);
    }
    exchange.respond(length, Status.OK);
  }

  /** ISO/IEC 9796-2, scheme 1: a header, random bytes, their hash with the challenge, a trailer. */
  private void signWithRsa(byte[] challenge, short length, byte[] out) {
    MessageDigest digest = crypto.sha1();
    short trailer = (short) (length - 1);
    block[trailer] = (byte) 0xBC;
    if (length > LONGEST_WITH_SHA_1) {
      digest = crypto.sha256();
      block[trailer] = (byte) 0xCC;
      trailer--;
      block[trailer] = 0x34;
    }
    short hash = (short) (trailer - digest.getLength());
    block[0] = PARTIAL_RECOVERY;
    coprocessor.random(block, (short) 1, (short) (hash - 1));
    digest.update(block, (short) 1, (short) (hash - 1));
    digest.doFinal(challenge, (short) 0, CHALLENGE, block, hash);
    coprocessor.power(block, key, modulus, out);
  }

  private void signWithEcdsa(byte[] challenge, byte[] out) {
    crypto.sha256().doFinal(challenge, (short) 0, CHALLENGE, out, (short) 0);
    curve.drawScalar(nonce);
    curve.multiply(nonce, curve.generator, block);
    coprocessor.finishEcdsa(out, nonce, block, curve.fieldLength(), key, curve.order, out);
    curve.wipe();
    Memory.wipe(nonce);
  }
}
