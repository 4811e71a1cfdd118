package eid.pace.internal.handshake;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.symmetric.Cbc;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;

/** The terminal's side of Basic Access Control (ICAO Doc 9303 part 11, 4.3). It does no I/O. */
public final class BacRun {
  public static final int NONCE_LENGTH = 8;
  public static final int KEY_LENGTH = 16;

  private static final int GET_CHALLENGE = 0x00840000;
  private static final int EXTERNAL_AUTHENTICATE = 0x00820000;
  private static final int CRYPTOGRAM_LENGTH = 2 * NONCE_LENGTH + KEY_LENGTH;
  private static final int MESSAGE_LENGTH = CRYPTOGRAM_LENGTH + 8;

  private final CipherSuite suite;
  private final SessionCipher accessKeys;
  private final byte[] terminalNonce;
  private final byte[] terminalKey;
  private byte[] chipNonce;

  /** Takes ownership of RND.IFD and K.IFD. {@code mrzHash} is SHA-1 of the MRZ information. */
  public BacRun(CipherSuite suite, byte[] mrzHash, byte[] terminalNonce, byte[] terminalKey) {
    this.suite = suite;
    this.accessKeys = SessionCipher.consume(suite, Bytes.slice(mrzHash, 0, KEY_LENGTH));
    this.terminalNonce = terminalNonce;
    this.terminalKey = terminalKey;
  }

  public Command challengeRequest() {
    return new Command(GET_CHALLENGE, Bytes.EMPTY, NONCE_LENGTH);
  }

  public Command answer(byte[] challenge) throws BadDataException {
    checkLength("challenge", challenge, NONCE_LENGTH);
    chipNonce = challenge;
    byte[] nonces = Bytes.concat(terminalNonce, chipNonce);
    byte[] plain = Bytes.concat(nonces, terminalKey);
    byte[] cryptogram = Cbc.encrypt(accessKeys.cipher(), new byte[NONCE_LENGTH], plain);
    Bytes.wipe(nonces);
    Bytes.wipe(plain);
    return new Command(
        EXTERNAL_AUTHENTICATE,
        Bytes.concat(cryptogram, accessKeys.paddedMac(cryptogram)),
        MESSAGE_LENGTH);
  }

  public SecureMessaging finish(byte[] response) throws BadDataException, NotAuthenticException {
    checkLength("answer", response, MESSAGE_LENGTH);
    byte[] cryptogram = Bytes.slice(response, 0, CRYPTOGRAM_LENGTH);
    byte[] mac = Bytes.slice(response, CRYPTOGRAM_LENGTH, MESSAGE_LENGTH - CRYPTOGRAM_LENGTH);
    if (!Bytes.equal(mac, accessKeys.paddedMac(cryptogram))) {
      throw new NotAuthenticException("its MAC does not prove that it knows the MRZ");
    }
    byte[] plain = Cbc.decrypt(accessKeys.cipher(), new byte[NONCE_LENGTH], cryptogram);
    try {
      // The second test catches a card that sent our own nonce back, and then our own message.
      if (!Bytes.equal(
              Bytes.slice(plain, 0, 2 * NONCE_LENGTH), Bytes.concat(chipNonce, terminalNonce))
          || Bytes.equal(chipNonce, terminalNonce)) {
        throw new NotAuthenticException("it did not answer our challenge");
      }
      byte[] seed = Bytes.slice(plain, 2 * NONCE_LENGTH, KEY_LENGTH);
      for (int i = 0; i < KEY_LENGTH; i++) {
        seed[i] ^= terminalKey[i];
      }
      byte[] counter = Bytes.concat(Bytes.slice(chipNonce, 4, 4), Bytes.slice(terminalNonce, 4, 4));
      return new SecureMessaging(SessionCipher.consume(suite, seed), counter);
    } finally {
      Bytes.wipe(plain);
    }
  }

  public void wipe() {
    accessKeys.wipe();
    Bytes.wipe(terminalNonce);
    Bytes.wipe(terminalKey);
  }

  private static void checkLength(String what, byte[] data, int length) throws BadDataException {
    if (data.length != length) {
      throw new BadDataException("the " + what + " has " + data.length + " bytes, not " + length);
    }
  }
}
