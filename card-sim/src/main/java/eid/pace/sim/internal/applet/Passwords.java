package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;

/** The card's passwords, and RESET RETRY COUNTER (BSI TR-03110-3, B.14.9). */
final class Passwords {
  private static final byte CHANGE = 2;
  private static final byte UNBLOCK = 3;

  private final Password[] all;
  private final Options options;
  private final Session session;
  private final FileSystem files;

  Passwords(Personalization issuer, Options options, Session session, FileSystem files) {
    this.files = files;
    this.options = options;
    this.session = session;
    all = new Password[issuer.rows(Personalization.PASSWORDS)];
    for (short i = 0; i < (short) all.length; i++) {
      all[i] = new Password(issuer, i, options);
    }
  }

  Password find(byte reference) {
    for (short i = 0; i < (short) all.length; i++) {
      if (all[i].reference == reference) {
        return all[i];
      }
    }
    ISOException.throwIt(Status.REFERENCE_NOT_FOUND);
    return null;
  }

  /** Returns a password that a command may name in the current directory. */
  Password findForCommand(byte reference) {
    Password password = find(reference);
    Status.require(
        password.role == Personalization.ROLE_ACCESS
            || !options.has(Options.PINS_IN_APPLICATION)
            || files.isIn(Personalization.PINS),
        Status.REFERENCE_NOT_FOUND);
    return password;
  }

  void resetRetryCounter(Exchange exchange) {
    Status.require(exchange.p1() == CHANGE || exchange.p1() == UNBLOCK, Status.WRONG_P1_P2);
    Password pin = findForCommand(exchange.p2());
    Status.require(pin.isPin(), Status.REFERENCE_NOT_FOUND);
    Status.require(session.isOpen(), Status.ACCESS_DENIED);
    if (exchange.p1() == CHANGE) {
      changePin(exchange, pin);
    } else {
      unblockPin(exchange, pin);
    }
  }

  private void changePin(Exchange exchange, Password pin) {
    Password proven = session.password();
    Status.require(
        proven == pin || proven.role == Personalization.ROLE_TRANSPORT, Status.ACCESS_DENIED);
    Status.require(exchange.dataLength() == options.get(Options.PIN_LENGTH), Status.WRONG_DATA);
    for (short i = 0; i < exchange.dataLength(); i++) {
      Status.require(exchange.data[i] >= '0' && exchange.data[i] <= '9', Status.WRONG_DATA);
    }
    pin.change(exchange.data, exchange.dataLength());
  }

  private void unblockPin(Exchange exchange, Password pin) {
    Status.require(session.password().role == Personalization.ROLE_PUK, Status.ACCESS_DENIED);
    Status.require(exchange.dataLength() == 0, Status.WRONG_LENGTH);
    session.password().spendUse();
    pin.unblock();
  }
}
