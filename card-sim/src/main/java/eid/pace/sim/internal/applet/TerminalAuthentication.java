package eid.pace.sim.internal.applet;

/**
 * The card's side of Terminal Authentication (BSI TR-03110-3, B.3). A passport runs version 1,
 * after Chip Authentication; the eID application version 2, before it.
 */
final class TerminalAuthentication {
  private static final short TAG_BODY = 0x7F4E;
  private static final short TAG_SIGNATURE = 0x5F37;
  private static final short TAG_PROTOCOL = 0x80;
  private static final short TAG_NAME = 0x83;
  private static final short TAG_KEY = 0x91;
  private static final short VERIFY_CERTIFICATE = 0x00BE;
  private static final short CHALLENGE = 8;
  private static final short CAN_ALLOWED = 4;

  private final Coprocessor coprocessor;
  private final KeyRing keys;
  private final Questions questions;
  private final Session session;
  private final Standing standing;
  private final Options options;
  private final byte terminalType;
  private final byte[] challenge = Memory.bytes(CHALLENGE);
  private final Object[] chosenIssuer = Memory.references((short) 1);

  TerminalAuthentication(
      Coprocessor coprocessor,
      KeyRing keys,
      Questions questions,
      Session session,
      Options options) {
    this.coprocessor = coprocessor;
    this.keys = keys;
    this.questions = questions;
    this.session = session;
    this.options = options;
    standing = session.standing;
    terminalType = (byte) options.get(Options.TERMINAL_TYPE);
  }

  /** MSE:Set DST. */
  void chooseIssuer(Exchange exchange) {
    requireTurn();
    standing.set(Standing.ISSUER_CHOSEN, false);
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_NAME);
    objects.finish();
    CertifiedKey issuer = keys.trustPoint(exchange.data, objects.offset(), objects.length());
    chosenIssuer[0] = issuer != null ? issuer : importedKey(exchange.data, objects, false);
    standing.set(Standing.ISSUER_CHOSEN, true);
  }

  /** PSO:Verify Certificate. */
  void verifyCertificate(Exchange exchange) {
    requireTurn();
    Status.require(exchange.p1p2() == VERIFY_CERTIFICATE, Status.WRONG_P1_P2);
    take(Standing.ISSUER_CHOSEN);
    standing.set(Standing.TERMINAL_NAMED, false);
    CertifiedKey issuer = (CertifiedKey) chosenIssuer[0];
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_BODY);
    short bodyEnd = objects.position();
    short end = objects.descend();
    keys.candidate().read(objects, exchange.data, issuer, terminalType);
    objects.ascend(end);
    objects.expect(TAG_SIGNATURE);
    objects.finish();
    requireSignature(
        issuer, exchange.data, bodyEnd, exchange.data, objects.offset(), objects.length());
    standing.set(Standing.KEY_IMPORTED, keys.accept(issuer));
  }

  /** MSE:Set AT. Version 2 commits here to its questions and to its key for Chip Authentication. */
  void nameTerminal(Exchange exchange) {
    requireTurn();
    standing.set(Standing.TERMINAL_NAMED, false);
    Status.require(standing.is(Standing.KEY_IMPORTED), Status.REFERENCE_NOT_FOUND);
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    if (isVersion2()) {
      objects.expect(TAG_PROTOCOL);
      Status.require(
          keys.imported().hasAlgorithm(exchange.data, objects.offset(), objects.length()),
          Status.WRONG_DATA);
    }
    objects.expect(TAG_NAME);
    importedKey(exchange.data, objects, true);
    if (isVersion2()) {
      questions.commit(objects, exchange.data);
      objects.expect(TAG_KEY);
      standing.setTerminalKey(exchange.data, objects.offset(), objects.length());
    }
    objects.finish();
    standing.set(Standing.TERMINAL_NAMED, true);
  }

  void getChallenge(Exchange exchange) {
    requireTurn();
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    Status.require(
        exchange.dataLength() == 0 && exchange.expected() == CHALLENGE, Status.WRONG_LENGTH);
    Status.require(
        isVersion2() || standing.is(Standing.TERMINAL_NAMED), Status.CONDITIONS_NOT_SATISFIED);
    coprocessor.random(challenge, (short) 0, CHALLENGE);
    standing.set(Standing.CHALLENGED, true);
    Memory.copy(challenge, exchange.response, CHALLENGE);
    exchange.respond(CHALLENGE, Status.OK);
  }

  void externalAuthenticate(Exchange exchange) {
    requireTurn();
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    take(Standing.CHALLENGED);
    take(Standing.TERMINAL_NAMED);
    CertifiedKey terminal = keys.imported();
    byte[] message = exchange.response;
    short length = questions.append(message, standing.writeMessage(challenge, message));
    requireSignature(terminal, message, length, exchange.data, (short) 0, exchange.dataLength());
    Memory.copy(terminal.rights, standing.rights, Standing.RIGHTS_LENGTH);
    if (session.hasChat()) {
      Status.require(
          session.restrictToChat(terminalType, standing.rights), Status.CONDITIONS_NOT_SATISFIED);
    }
    Status.require(
        !isVersion2()
            || session.password().reference != Password.CAN
            || Standing.hasBit(standing.rights, Standing.RIGHTS_LENGTH, CAN_ALLOWED),
        Status.ACCESS_DENIED);
    standing.set(Standing.TERMINAL_PROVED, true);
  }

  private boolean isVersion2() {
    return terminalType == Options.AUTHENTICATION_TERMINAL;
  }

  /** The protocol has its one place in a channel, and succeeds only once. */
  private void requireTurn() {
    Status.require(
        session.isOpen()
            && session.password().opensApplication(options)
            && (isVersion2() ? session.hasChat() : standing.is(Standing.CHIP_PROVED))
            && !standing.is(Standing.TERMINAL_PROVED),
        Status.ACCESS_DENIED);
  }

  /** Uses up what an earlier command has set. */
  private void take(short flag) {
    Status.require(standing.is(flag), Status.CONDITIONS_NOT_SATISFIED);
    standing.set(flag, false);
  }

  private CertifiedKey importedKey(byte[] data, TlvReader name, boolean ofTerminal) {
    CertifiedKey key = keys.imported();
    Status.require(
        standing.is(Standing.KEY_IMPORTED)
            && key.isNamed(data, name.offset(), name.length())
            && (key.role == CertifiedKey.TERMINAL) == ofTerminal,
        Status.REFERENCE_NOT_FOUND);
    return key;
  }

  private void requireSignature(
      CertifiedKey key, byte[] message, short length, byte[] signature, short at, short size) {
    Status.require(
        coprocessor.verify(key.key, key.keyLength, message, length, signature, at, size),
        Status.AUTHENTICATION_FAILED);
  }
}
