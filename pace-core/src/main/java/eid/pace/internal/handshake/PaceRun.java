package eid.pace.internal.handshake;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.internal.agreement.Keys;
import eid.pace.internal.agreement.MappingProof;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.securityinfo.PaceInfo;
import eid.pace.internal.symmetric.Cbc;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.symmetric.SecureMessaging;
import eid.pace.internal.symmetric.SessionCipher;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.DomainParameters;

/**
 * The terminal's side of the four GENERAL AUTHENTICATE steps (ICAO Doc 9303 part 11, 4.4), as a
 * state machine: the data of a response go in, and the next command comes out.
 */
public final class PaceRun {
  /** Real cards send 16 or 32 bytes. */
  public static final int MAX_NONCE_LENGTH = 128;

  private static final int SET_AT = 0x0022C1A4;
  private static final int CHAINED_AUTHENTICATE = 0x10860000;
  private static final int LAST_AUTHENTICATE = 0x00860000;

  private static final int DYNAMIC_DATA = 0x7C;
  private static final int ENCRYPTED_NONCE = 0x80;
  private static final int TERMINAL_MAPPING = 0x81;
  private static final int CHIP_MAPPING = 0x82;
  private static final int TERMINAL_KEY = 0x83;
  private static final int CHIP_KEY = 0x84;
  private static final int TERMINAL_TOKEN = 0x85;
  private static final int CHIP_TOKEN = 0x86;
  private static final int CURRENT_CAR = 0x87;
  private static final int PREVIOUS_CAR = 0x88;
  private static final int CHIP_AUTHENTICATION_DATA = 0x8A;

  private final PaceInfo info;
  private final DomainParameters group;
  private final CipherSuite suite;
  private final KeyAgreement agreement;
  private final byte[] passwordKey;

  private int answers;
  private byte[] nonce;
  private byte[] terminalNonce;
  private byte[] terminalKey;
  private byte[] chipKey;
  private byte[] expectedToken;
  private BadKeyException anticipatedFailure;
  private SessionCipher keys;
  private byte[] currentCar;
  private byte[] previousCar;
  private byte[] chipAuthenticationData;

  /**
   * Takes ownership of its secrets.
   *
   * @param terminalNonce t, as long as a key, for Integrated Mapping; otherwise null
   */
  public PaceRun(
      PaceInfo info,
      DomainParameters group,
      CipherSuite suite,
      KeyAgreement agreement,
      byte[] passwordKey,
      byte[] terminalNonce) {
    this.info = info;
    this.group = group;
    this.suite = suite;
    this.agreement = agreement;
    this.passwordKey = passwordKey;
    this.terminalNonce = terminalNonce;
  }

  /**
   * MSE:Set AT. It has no Le, which some cards refuse. {@code chat} is a whole object, or empty.
   */
  public static Command setAuthenticationTemplate(PaceInfo info, int reference, byte[] chat) {
    byte[] data = TlvWriter.encode(0x80, info.oid());
    data = Bytes.concat(TlvWriter.append(data, 0x83, new byte[] {(byte) reference}), chat);
    if (info.parameterId != PaceInfo.NO_ID) {
      data = TlvWriter.append(data, 0x84, TlvWriter.unsigned(info.parameterId));
    }
    return new Command(SET_AT, data, Command.NO_RESPONSE);
  }

  /** The length of the data that carry a key of this group, in either direction. */
  public static int keyMessageLength(DomainParameters group) {
    return TlvWriter.size(TlvWriter.size(group.generator().length));
  }

  public Command firstCommand() {
    return authenticate(CHAINED_AUTHENTICATE, Bytes.EMPTY, false);
  }

  /** Takes the data of the card's answer. Returns null once the card's token has been verified. */
  public Command next(byte[] response) throws BadDataException, NotAuthenticException {
    // The card has nothing to say to t, and may leave out the empty objects too.
    boolean saysNothing = answers == 1 && info.isIntegrated() && response.length == 0;
    Tlv objects = saysNothing ? null : Tlv.only(DYNAMIC_DATA, response);
    try {
      switch (++answers) {
        case 1:
          decryptNonce(objects.get(ENCRYPTED_NONCE).value());
          return info.isIntegrated()
              ? authenticate(
                  CHAINED_AUTHENTICATE, TlvWriter.encode(TERMINAL_MAPPING, terminalNonce), false)
              : sendKey(TERMINAL_MAPPING, onTheWire(agreement.mappingKey()));
        case 2:
          map(objects);
          return sendKey(TERMINAL_KEY, terminalKey);
        case 3:
          byte[] token = agree(Keys.atFullWidth(group, objects.get(CHIP_KEY).value()));
          return authenticate(LAST_AUTHENTICATE, TlvWriter.encode(TERMINAL_TOKEN, token), false);
        default:
          confirm(objects);
          return null;
      }
    } catch (BadKeyException e) {
      throw new BadDataException("the card's key " + e.getMessage());
    }
  }

  /**
   * Does what the next call of {@link #next} would do, as far as it does not need the answer. It is
   * optional, and may run on another thread, but never at the same time as another method.
   */
  public void anticipate() {
    if (answers == 0 && !info.isIntegrated()) {
      agreement.mappingKey();
    } else if (answers == 1 && info.isIntegrated()) {
      try {
        terminalKey = onTheWire(mapIntegrated());
      } catch (BadKeyException e) {
        anticipatedFailure = e;
      }
    } else if (answers == 1) {
      agreement.anticipate(nonce);
    } else if (answers == 2 && info.version == 1) {
      agreement.mappedGenerator();
    }
  }

  /** Hands the session keys over. Only valid after {@link #next} has returned null. */
  public SecureMessaging takeSession() {
    SecureMessaging session = new SecureMessaging(keys, new byte[suite.blockSize()]);
    keys = null;
    return session;
  }

  /** Comp(PK) of the chip's ephemeral key (BSI TR-03110 part 3, A.2.2.3). */
  public byte[] idPicc() {
    return Keys.compress(suite, group.isEllipticCurve(), chipKey);
  }

  public byte[] currentCar() {
    return currentCar;
  }

  public byte[] previousCar() {
    return previousCar;
  }

  public byte[] terminalKey() {
    return terminalKey;
  }

  /** What the chip gave as proof in Chip Authentication Mapping, or null after another mapping. */
  public MappingProof mappingProof() {
    return chipAuthenticationData == null ? null : agreement.mappingProof(chipAuthenticationData);
  }

  /** Wipes every secret that has not been handed over. */
  public void wipe() {
    agreement.wipe();
    Bytes.wipe(passwordKey);
    Bytes.wipe(nonce);
    if (keys != null) {
      keys.wipe();
    }
  }

  private void decryptNonce(byte[] encrypted) throws BadDataException {
    if (encrypted.length > MAX_NONCE_LENGTH) {
      throw new BadDataException(
          "the nonce has " + encrypted.length + " bytes, and the limit is " + MAX_NONCE_LENGTH);
    }
    BlockCipher cipher = suite.cipher(passwordKey);
    try {
      nonce = Cbc.decrypt(cipher, new byte[suite.blockSize()], encrypted);
    } finally {
      cipher.wipe();
      Bytes.wipe(passwordKey);
    }
    if (info.isIntegrated()) {
      IntegratedMappingPrf.checkNonce(nonce);
      // The function takes its next key from a block as long as s, so t cannot be longer.
      terminalNonce = Bytes.slice(terminalNonce, 0, Math.min(terminalNonce.length, nonce.length));
    }
  }

  private void map(Tlv objects) throws BadDataException, BadKeyException {
    if (anticipatedFailure != null) {
      throw anticipatedFailure;
    }
    if (!info.isIntegrated()) {
      byte[] chipMappingKey = Keys.atFullWidth(group, objects.get(CHIP_MAPPING).value());
      terminalKey = onTheWire(agreement.mapGeneric(nonce, chipMappingKey));
    } else if (terminalKey == null) {
      terminalKey = onTheWire(mapIntegrated());
    }
  }

  private byte[] mapIntegrated() throws BadKeyException {
    byte[] fieldElement = IntegratedMappingPrf.expand(suite, nonce, terminalNonce, group.prime());
    try {
      return agreement.mapIntegrated(fieldElement);
    } finally {
      Bytes.wipe(fieldElement);
    }
  }

  /** Derives the session keys, and returns our token. */
  private byte[] agree(byte[] fullWidthChipKey) throws BadKeyException {
    TokenInput input = new TokenInput(info.oid(), group.isEllipticCurve());
    if (info.version == 1) {
      input.includeParameters(group, agreement.mappedGenerator());
    }
    keys = SessionCipher.consume(suite, agreement.sharedSecret(fullWidthChipKey));
    chipKey = onTheWire(fullWidthChipKey);
    expectedToken = keys.token(input.over(terminalKey));
    return keys.token(input.over(chipKey));
  }

  private void confirm(Tlv objects) throws BadDataException, NotAuthenticException {
    byte[] token = objects.get(CHIP_TOKEN).value();
    if (token.length != expectedToken.length) {
      throw new BadDataException("the card's token has " + token.length + " bytes, not 8");
    }
    if (!Bytes.equal(token, expectedToken)) {
      throw new NotAuthenticException("its token does not prove that it knows the password");
    }
    currentCar = valueOrNull(objects.find(CURRENT_CAR));
    previousCar = valueOrNull(objects.find(PREVIOUS_CAR));
    if (info.isChipAuthentication()) {
      decryptChipAuthenticationData(objects.get(CHIP_AUTHENTICATION_DATA).value());
    }
  }

  /** 4.4.3.5.4: encrypted as under secure messaging with a counter of -1. */
  private void decryptChipAuthenticationData(byte[] encrypted) throws BadDataException {
    byte[] minusOne = new byte[suite.blockSize()];
    for (int i = 0; i < minusOne.length; i++) {
      minusOne[i] = -1;
    }
    byte[] number = Bytes.withoutLeadingZeros(keys.decrypt(minusOne, encrypted));
    int width = group.order().length;
    if (number.length > width) {
      throw new BadDataException("the chip authentication data exceed the group order");
    }
    chipAuthenticationData = Bytes.leftPad(number, width);
  }

  private byte[] onTheWire(byte[] key) {
    return Keys.onTheWire(group.isEllipticCurve(), key);
  }

  private Command sendKey(int tag, byte[] key) {
    boolean longAnswer = keyMessageLength(group) > Command.MAX_SHORT_DATA;
    return authenticate(CHAINED_AUTHENTICATE, TlvWriter.encode(tag, key), longAnswer);
  }

  private static Command authenticate(int header, byte[] objects, boolean longAnswer) {
    return new Command(
        header,
        TlvWriter.encode(DYNAMIC_DATA, objects),
        longAnswer ? Command.MAX_RESPONSE : Command.MAX_SHORT_RESPONSE);
  }

  private static byte[] valueOrNull(Tlv object) {
    return object == null ? null : object.value();
  }
}
