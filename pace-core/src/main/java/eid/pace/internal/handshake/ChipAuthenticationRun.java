package eid.pace.internal.handshake;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.agreement.Keys;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;

/**
 * The terminal's side of Chip Authentication, versions 1 and 2 (BSI TR-03110 part 3, A.4 and B.2).
 * It does no I/O. Version 1 proves nothing by itself: only the next valid MAC does.
 */
public final class ChipAuthenticationRun {
  /** id-CA, 0.4.0.127.0.7.2.2.3. Two arcs follow: DH or ECDH, and the cipher. */
  private static final byte[] ID_CA = {0x04, 0x00, 0x7F, 0x00, 0x07, 0x02, 0x02, 0x03};

  private static final int SET_KAT = 0x002241A6;
  private static final int SET_AT = 0x002241A4;
  private static final int AUTHENTICATE = 0x00860000;
  private static final int CHAINED = 0x10000000;

  private static final int PROTOCOL = 0x80;
  private static final int KEY_ID = 0x84;
  private static final int KAT_KEY = 0x91;
  private static final int DYNAMIC_DATA = 0x7C;
  private static final int TERMINAL_KEY = 0x80;
  private static final int NONCE = 0x81;
  private static final int TOKEN = 0x82;

  private final CipherSuite suite;
  private final int version;
  private final boolean curve;
  private final byte[] publicKey;
  private final byte[] keyId;
  private final byte[] secret;
  private boolean spent;

  /**
   * Agrees on the secret, which uses the key up. So a bad chip key is refused before any command.
   *
   * @param keyId unsigned, or null if the chip has one key
   */
  public ChipAuthenticationRun(
      CipherSuite suite, EphemeralKey key, int version, byte[] keyId, byte[] chipKey)
      throws BadKeyException {
    this.suite = suite;
    this.version = version;
    this.curve = key.isEllipticCurve();
    this.publicKey = Keys.onTheWire(curve, key.publicKey());
    this.keyId = keyId;
    try {
      this.secret = key.agree(chipKey);
    } finally {
      key.wipe();
    }
  }

  /**
   * The commands that hand a public key to the chip. They need no secret, so a client can send them
   * for a server.
   *
   * @param room the most data in one command; a longer key goes in a chain
   */
  public static Command[] commands(
      int version, int cipher, boolean curve, byte[] keyId, byte[] key, int room) {
    byte[] reference =
        keyId == null ? Bytes.EMPTY : TlvWriter.encode(KEY_ID, Bytes.withoutLeadingZeros(keyId));
    byte[] template =
        Bytes.concat(TlvWriter.encode(KAT_KEY, Keys.onTheWire(curve, key)), reference);
    if (version == 1 && cipher == CipherSuite.TRIPLE_DES && template.length <= room) {
      return new Command[] {new Command(SET_KAT, template, Command.NO_RESPONSE)};
    }
    byte[] data =
        TlvWriter.encode(DYNAMIC_DATA, TlvWriter.encode(TERMINAL_KEY, Keys.onTheWire(curve, key)));
    Command[] commands = new Command[2 + (data.length - 1) / room];
    template = Bytes.concat(TlvWriter.encode(PROTOCOL, oid(curve, cipher)), reference);
    commands[0] = new Command(SET_AT, template, Command.NO_RESPONSE);
    for (int i = 1, sent = 0; i < commands.length; i++, sent += room) {
      boolean last = i == commands.length - 1;
      commands[i] =
          new Command(
              last ? AUTHENTICATE : AUTHENTICATE | CHAINED,
              Bytes.slice(data, sent, Math.min(room, data.length - sent)),
              Command.MAX_SHORT_RESPONSE);
    }
    return commands;
  }

  public Command[] commands(int room) {
    return commands(version, suite.id(), curve, keyId, publicKey, room);
  }

  public byte[] compressedKey() {
    return Keys.compress(suite, curve, publicKey);
  }

  /** Takes the data of the answer to the last command, and returns the new session. */
  public SecureMessaging finish(byte[] answer) throws BadDataException, NotAuthenticException {
    if (version == 1) {
      return session(keys(Bytes.EMPTY));
    }
    Tlv objects = Tlv.only(DYNAMIC_DATA, answer);
    return finish(objects.get(NONCE).value(), objects.get(TOKEN).value());
  }

  /** Version 2: the token shows that the chip has derived the same keys. */
  public SecureMessaging finish(byte[] nonce, byte[] token) throws NotAuthenticException {
    SessionCipher keys = keys(nonce);
    byte[] input = new TokenInput(oid(curve, suite.id()), curve).over(publicKey);
    if (!Bytes.equal(token, keys.token(input))) {
      keys.wipe();
      throw new NotAuthenticException("its token does not prove that it holds its private key");
    }
    return session(keys);
  }

  public void wipe() {
    spent = true;
    Bytes.wipe(secret);
  }

  private SessionCipher keys(byte[] nonce) {
    // Keys from a wiped secret would be known to everyone.
    if (spent) {
      throw new RuntimeException("This Chip Authentication is over");
    }
    byte[] input = Bytes.concat(secret, nonce);
    wipe();
    return SessionCipher.consume(suite, input);
  }

  private SecureMessaging session(SessionCipher keys) {
    return new SecureMessaging(keys, new byte[suite.blockSize()]);
  }

  private static byte[] oid(boolean curve, int cipher) {
    return Bytes.concat(ID_CA, new byte[] {(byte) (curve ? 2 : 1), (byte) cipher});
  }
}
