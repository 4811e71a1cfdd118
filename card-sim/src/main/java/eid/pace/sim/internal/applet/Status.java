package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;

/** Status words (ISO/IEC 7816-4, 5.6; BSI TR-03110-3, B.14). */
final class Status {
  static final short OK = (short) 0x9000;
  static final short END_OF_FILE = 0x6282;
  static final short DEACTIVATED = 0x6283;
  static final short AUTHENTICATION_FAILED = 0x6300;
  static final short TRIES_LEFT = 0x63C0;
  static final short WRONG_LENGTH = 0x6700;
  static final short LAST_COMMAND_EXPECTED = 0x6883;
  static final short CHAINING_NOT_SUPPORTED = 0x6884;
  static final short ACCESS_DENIED = 0x6982;
  static final short BLOCKED = 0x6983;
  static final short NOT_USABLE = 0x6984;
  static final short CONDITIONS_NOT_SATISFIED = 0x6985;
  static final short NO_CURRENT_FILE = 0x6986;
  static final short SM_OBJECT_MISSING = 0x6987;
  static final short SM_OBJECT_WRONG = 0x6988;
  static final short WRONG_DATA = 0x6A80;
  static final short FILE_NOT_FOUND = 0x6A82;
  static final short WRONG_P1_P2 = 0x6A86;
  static final short DATA_INCONSISTENT = 0x6A87;
  static final short REFERENCE_NOT_FOUND = 0x6A88;
  static final short OFFSET_OUTSIDE_FILE = 0x6B00;
  static final short UNKNOWN_INSTRUCTION = 0x6D00;
  static final short UNKNOWN_CLASS = 0x6E00;

  private Status() {}

  /** Ends the command with the status unless the condition holds. */
  static void require(boolean condition, short status) {
    if (!condition) {
      ISOException.throwIt(status);
    }
  }
}
