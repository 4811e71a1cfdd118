package eid.pace.sim.internal.applet;

import javacard.framework.JCSystem;
import javacard.framework.Util;

/** One password with its counters, which outlast a reset. */
final class Password {
  static final byte MRZ = 1;
  static final byte CAN = 2;

  private static final short MAX_LENGTH = 64;
  private static final byte TRIES_WITH_SUSPENSION = 3;

  final byte reference;
  final byte role;
  final byte[] value = new byte[MAX_LENGTH];

  private final boolean deactivated;
  private final byte maxTries;
  private final boolean namesTries;
  private short length;
  private byte triesLeft;
  private byte usesLeft;

  Password(Personalization issuer, short row, Options options) {
    issuer.copy(Personalization.PASSWORDS, row, (short) 0, value);
    reference = value[0];
    role = value[1];
    triesLeft = value[2];
    usesLeft = value[3];
    deactivated = value[4] != 0;
    maxTries = value[5];
    namesTries = !options.has(Options.TRIES_UNNAMED);
    length = issuer.length(Personalization.PASSWORDS, row, (short) 1);
    issuer.copy(Personalization.PASSWORDS, row, (short) 1, value);
  }

  short length() {
    return length;
  }

  byte triesLeft() {
    return triesLeft;
  }

  byte usesLeft() {
    return usesLeft;
  }

  /** Returns the answer to MSE:Set AT (BSI TR-03110-3, B.14.1). */
  short status() {
    if (deactivated) {
      return Status.DEACTIVATED;
    }
    if (isSpent()) {
      return Status.NOT_USABLE;
    }
    return triesLeft == maxTries || !namesTries
        ? Status.OK
        : (short) (Status.TRIES_LEFT | triesLeft);
  }

  /** Refuses a handshake that this password may not start inside the given session. */
  void requireUsable(Session current) {
    Status.require(!deactivated && !isSpent(), Status.NOT_USABLE);
    Status.require(triesLeft > 0, Status.BLOCKED);
    boolean suspended =
        role == Personalization.ROLE_PIN && maxTries == TRIES_WITH_SUSPENSION && triesLeft == 1;
    boolean resumed = current.isOpen() && current.password().reference == CAN;
    Status.require(!suspended || resumed, Status.CONDITIONS_NOT_SATISFIED);
  }

  /** Spends a try. This comes before the comparison, so that cutting the power saves none. */
  void beginTry() {
    if (countsTries()) {
      triesLeft--;
    }
  }

  void succeed() {
    triesLeft = maxTries;
    if (role == Personalization.ROLE_TRANSPORT) {
      spendUse();
    }
  }

  short failureStatus() {
    return countsTries() && namesTries
        ? (short) (Status.TRIES_LEFT | triesLeft)
        : Status.AUTHENTICATION_FAILED;
  }

  void spendUse() {
    Status.require(usesLeft != 0, Status.ACCESS_DENIED);
    if (usesLeft != Personalization.UNLIMITED) {
      usesLeft--;
    }
  }

  void unblock() {
    triesLeft = maxTries;
  }

  void change(byte[] digits, short count) {
    JCSystem.beginTransaction();
    Util.arrayCopy(digits, (short) 0, value, (short) 0, count);
    length = count;
    triesLeft = maxTries;
    JCSystem.commitTransaction();
  }

  /** Tells whether this password opens the application. A transport PIN does not. */
  boolean opensApplication(Options options) {
    return role == Personalization.ROLE_ACCESS
        || (role == Personalization.ROLE_PIN && length == options.get(Options.PIN_LENGTH));
  }

  boolean isPin() {
    return role == Personalization.ROLE_PIN || role == Personalization.ROLE_SIGNATURE_PIN;
  }

  private boolean countsTries() {
    return isPin() || role == Personalization.ROLE_TRANSPORT;
  }

  private boolean isSpent() {
    return role == Personalization.ROLE_TRANSPORT && usesLeft == 0;
  }
}
