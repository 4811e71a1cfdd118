package eid.pace.sim.internal.applet;

/** The suite and password that MSE:Set AT has chosen (BSI TR-03110-3, B.14.1). */
final class Selection {
  private static final short SET_AT_FOR_PACE = (short) 0xC1A4;
  private static final short TAG_PROTOCOL = 0x80;
  private static final short TAG_PASSWORD = 0x83;
  private static final short TAG_PARAMETER_ID = 0x84;
  private static final short TAG_CHAT = 0x7F4C;
  private static final short OID_LENGTH = 10;
  private static final byte SIGNATURE_TERMINAL = 3;
  private static final byte CAN_ALLOWED = 0x10;
  private static final short ABSENT = 0;
  private static final short SUITE = 0;
  private static final short PASSWORD = 1;

  private final Suite[] suites;
  private final Passwords passwords;
  private final Options options;
  private final Object[] chosen = Memory.references((short) 2);

  Selection(Personalization issuer, Group[] groups, Passwords passwords, Options options) {
    this.passwords = passwords;
    this.options = options;
    suites = new Suite[issuer.rows(Personalization.SUITES)];
    for (short i = 0; i < (short) suites.length; i++) {
      suites[i] = new Suite(issuer, i, groups);
    }
  }

  /** Returns the chosen suite, or null. */
  Suite suite() {
    return (Suite) chosen[SUITE];
  }

  Password password() {
    return (Password) chosen[PASSWORD];
  }

  void clear() {
    chosen[SUITE] = null;
    chosen[PASSWORD] = null;
  }

  /** Answers MSE:Set AT, and leaves a CHAT in the session to come. */
  void setAuthenticationTemplate(Exchange exchange, Session next) {
    Status.require(suites.length > 0, Status.UNKNOWN_INSTRUCTION);
    Status.require(exchange.p1p2() == SET_AT_FOR_PACE, Status.WRONG_P1_P2);
    Status.require(
        exchange.expected() == 0 || !options.has(Options.NO_LE_ON_SET_AT), Status.WRONG_LENGTH);
    short protocol = ABSENT;
    short reference = ABSENT;
    short parameterId = ABSENT;
    short chat = ABSENT;
    short chatLength = 0;
    TlvReader objects = exchange.objects(Status.WRONG_DATA);
    while (objects.hasNext()) {
      short tag = objects.next();
      if (tag == TAG_PROTOCOL) {
        protocol = once(protocol, objects, OID_LENGTH);
      } else if (tag == TAG_PASSWORD) {
        reference = once(reference, objects, (short) 1);
      } else if (tag == TAG_PARAMETER_ID) {
        parameterId = once(parameterId, objects, (short) 1);
      } else {
        Status.require(tag == TAG_CHAT, Status.WRONG_DATA);
        chatLength = objects.length();
        chat = once(chat, objects, chatLength);
      }
    }
    Status.require(protocol != ABSENT && reference != ABSENT, Status.WRONG_DATA);
    Suite suite = find(exchange.data, protocol, parameterId);
    Status.require(
        !suite.authenticatesChip() || !options.has(Options.REFUSES_PROOFS), Status.WRONG_DATA);
    Password password = passwords.findForCommand(exchange.data[reference]);
    if (chat != ABSENT) {
      byte type = requireChat(objects, exchange.data, chat, chatLength);
      Status.require(
          password.role != Personalization.ROLE_PUK
              || type == SIGNATURE_TERMINAL
              || !options.has(Options.NO_CHAT_WITH_PUK),
          Status.WRONG_DATA);
      Status.require(
          options.get(Options.TERMINAL_TYPE) != Options.AUTHENTICATION_TERMINAL
              || goTogether(type, password, exchange.data[(short) (chat + chatLength - 1)]),
          Status.WRONG_DATA);
      next.setChat(exchange.data, chat, chatLength);
    }
    chosen[SUITE] = suite;
    chosen[PASSWORD] = password;
    exchange.respond((short) 0, password.status());
  }

  /** The passwords that an eID card takes from each type of terminal (BSI TR-03110-4, 2). */
  private static boolean goTogether(byte type, Password password, byte lowestRights) {
    boolean isCan = password.reference == Password.CAN;
    if (type == Options.AUTHENTICATION_TERMINAL) {
      return password.isPin() || (isCan && (byte) (lowestRights & CAN_ALLOWED) != 0);
    }
    return isCan || (type == Options.INSPECTION_SYSTEM) == (password.reference == Password.MRZ);
  }

  /** Returns the offset of a value that may come only once and has a fixed length. */
  private static short once(short earlier, TlvReader objects, short length) {
    Status.require(earlier == ABSENT && objects.length() == length, Status.WRONG_DATA);
    return objects.offset();
  }

  /** A CHAT holds the OID of a terminal type, then its rights. Returns the OID's last arc. */
  private static byte requireChat(TlvReader objects, byte[] data, short offset, short length) {
    Status.require(length <= Session.MAX_CHAT, Status.WRONG_DATA);
    objects.open(offset, length, Status.WRONG_DATA);
    objects.expect((short) 0x06);
    Status.require(objects.length() > 0, Status.WRONG_DATA);
    byte type = data[(short) (objects.position() - 1)];
    objects.expect((short) 0x53);
    Status.require(objects.length() > 0, Status.WRONG_DATA);
    objects.finish();
    return type;
  }

  private Suite find(byte[] data, short protocol, short parameterId) {
    Suite first = null;
    short matches = 0;
    for (short i = (short) (suites.length - 1); i >= 0; i--) {
      Suite suite = suites[i];
      if (Memory.matches(suite.oid, data, protocol, OID_LENGTH)
          && (parameterId == ABSENT
              || Memory.matches(suite.parameterId, data, parameterId, (short) 1))) {
        first = suite;
        matches++;
      }
    }
    Status.require(matches > 0, Status.WRONG_DATA);
    if (parameterId == ABSENT && first.parameterId.length > 0) {
      Status.require(!options.has(Options.PARAMETER_ID_REQUIRED), Status.DATA_INCONSISTENT);
      Status.require(
          matches == 1 || options.has(Options.FIRST_PARAMETERS_ASSUMED), Status.WRONG_DATA);
    }
    return first;
  }
}
