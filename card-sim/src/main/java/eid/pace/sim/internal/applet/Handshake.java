package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;

/** The order and form of PACE's commands. Any refusal sends the terminal back to MSE:Set AT. */
final class Handshake {
  private static final short TAG_TEMPLATE = 0x7C;
  private static final short NONCE = 0;
  private static final short MAPPING = 1;
  private static final short AGREEMENT = 2;
  private static final short TOKENS = 3;

  private final Selection selection;
  private final KeyExchange keys;
  private final Options options;
  private final Session current;
  private final Session next;
  private final KeyRing trusted;
  private final short[] step = Memory.shorts((short) 1);

  Handshake(
      KeyRing trusted,
      Selection selection,
      KeyExchange keys,
      Options options,
      Session current,
      Session next) {
    this.selection = selection;
    this.keys = keys;
    this.options = options;
    this.current = current;
    this.next = next;
    this.trusted = trusted;
  }

  boolean isInsideChain() {
    return step[0] != NONCE;
  }

  void abort() {
    forget();
    next.end();
  }

  void setAuthenticationTemplate(Exchange exchange) {
    selection.setAuthenticationTemplate(exchange, next);
  }

  void generalAuthenticate(Exchange exchange) {
    try {
      short length = TlvWriter.wrap(TAG_TEMPLATE, exchange.response, (short) 0, runStep(exchange));
      Status.require(length <= exchange.capacity(), Status.WRONG_LENGTH);
      exchange.respond(length, Status.OK);
    } catch (ISOException refusal) {
      short status = refusal.getReason();
      abort();
      ISOException.throwIt(status);
    }
    if (step[0] == TOKENS) {
      next.open(selection.password());
      forget();
    } else {
      step[0]++;
    }
  }

  private short runStep(Exchange exchange) {
    Suite suite = selection.suite();
    Status.require(suite != null, Status.CONDITIONS_NOT_SATISFIED);
    Status.require(exchange.p1p2() == 0, Status.WRONG_P1_P2);
    Status.require(exchange.expected() > 0, Status.WRONG_LENGTH);
    if (step[0] == TOKENS) {
      Status.require(!exchange.isChained(), Status.LAST_COMMAND_EXPECTED);
    } else {
      Status.require(exchange.isChained(), Status.CONDITIONS_NOT_SATISFIED);
    }
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    objects.expect(TAG_TEMPLATE);
    objects.enter();
    if (step[0] == NONCE) {
      objects.finish();
      selection.password().requireUsable(current);
      if (options.has(Options.TRY_AT_NONCE)) {
        selection.password().beginTry();
      }
      return keys.writeEncryptedNonce(suite, selection.password(), exchange.response);
    }
    // The terminal's objects in steps 2 to 4 are 81, 83 and 85.
    objects.expect((short) (0x7F + 2 * step[0]));
    objects.finish();
    short offset = objects.offset();
    short length = objects.length();
    if (step[0] == MAPPING) {
      return keys.map(suite, exchange.data, offset, length, exchange.response);
    }
    if (step[0] == AGREEMENT) {
      return keys.agree(suite, exchange.data, offset, length, next, exchange.response);
    }
    Status.require(length == Symmetric.MAC_LENGTH, Status.WRONG_DATA);
    verifyToken(suite, exchange, offset);
    return writeLastResponse(suite, exchange.response);
  }

  private void verifyToken(Suite suite, Exchange exchange, short offset) {
    Password password = selection.password();
    if (!options.has(Options.TRY_AT_NONCE)) {
      password.beginTry();
    }
    if (!keys.isTerminalToken(suite, next, exchange.data, offset, exchange.response)) {
      ISOException.throwIt(
          options.has(Options.WRONG_TOKEN_STATUS)
              ? options.get(Options.WRONG_TOKEN_STATUS)
              : password.failureStatus());
    }
    password.succeed();
  }

  private short writeLastResponse(Suite suite, byte[] out) {
    short end = keys.writeToken(suite, next, out);
    if (next.hasChat()) {
      end = trusted.writeNames((short) 0x87, (short) 0x88, out, end);
    }
    return suite.authenticatesChip()
        ? keys.writeChipAuthenticationData(suite, next, out, end)
        : end;
  }

  private void forget() {
    if (selection.suite() != null) {
      selection.suite().group.wipe();
    }
    selection.clear();
    keys.wipe();
    step[0] = NONCE;
  }
}
