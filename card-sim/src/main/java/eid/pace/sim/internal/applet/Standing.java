package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** What the two sides of a channel have proved to each other. Chip Authentication keeps it. */
final class Standing {
  /** Flag: the chip has run Chip Authentication, or its mapping in PACE. */
  static final short CHIP_PROVED = 0;

  /** Flag: MSE:Set DST has chosen the key that verifies the next certificate. */
  static final short ISSUER_CHOSEN = 1;

  /** Flag: the key of a Document Verifier or of a terminal has been imported. */
  static final short KEY_IMPORTED = 2;

  /** Flag: MSE:Set AT has named the imported terminal. */
  static final short TERMINAL_NAMED = 3;

  /** Flag: a challenge has been given and not yet answered. */
  static final short CHALLENGED = 4;

  /** Flag: Terminal Authentication has succeeded. */
  static final short TERMINAL_PROVED = 5;

  /** Rights are aligned to the right of so many bytes, whatever the type of terminal. */
  static final short RIGHTS_LENGTH = 5;

  private static final short CHIP_ID_LENGTH = 6;
  private static final short TERMINAL_KEY_LENGTH = 7;
  private static final short STATE_LENGTH = 8;

  final byte[] rights = Memory.bytes(RIGHTS_LENGTH);

  private final byte[] chipId = Memory.bytes(Group.MAX_SCALAR);
  private final byte[] terminalKey = Memory.bytes(Group.MAX_SCALAR);
  private final byte[] state = Memory.bytes(STATE_LENGTH);

  static boolean hasBit(byte[] rights, short end, short bit) {
    byte group = rights[(short) (end - 1 - (short) (bit / 8))];
    return (short) ((short) (group >> (short) (bit % 8)) & 1) != 0;
  }

  boolean is(short flag) {
    return state[flag] != 0;
  }

  void set(short flag, boolean value) {
    state[flag] = value ? (byte) 1 : (byte) 0;
  }

  /** Tells whether both sides have proved themselves. */
  boolean isMutual() {
    return is(CHIP_PROVED) && is(TERMINAL_PROVED);
  }

  boolean grants(short bit) {
    return isMutual() && hasBit(rights, RIGHTS_LENGTH, bit);
  }

  /** Sets ID_PICC, which ties the terminal's signature to this channel. */
  void setChipId(byte[] id, short length) {
    Memory.copy(id, chipId, length);
    state[CHIP_ID_LENGTH] = (byte) length;
  }

  /** Sets the compressed form of the terminal's ephemeral key. */
  void setTerminalKey(byte[] buffer, short offset, short length) {
    Status.require(length > 0 && length <= Group.MAX_SCALAR, Status.WRONG_DATA);
    Util.arrayCopyNonAtomic(buffer, offset, terminalKey, (short) 0, length);
    state[TERMINAL_KEY_LENGTH] = (byte) length;
  }

  boolean isTerminalKey(byte[] compressed, short length) {
    return length == state[TERMINAL_KEY_LENGTH]
        && Memory.equal(compressed, (short) 0, terminalKey, (short) 0, length);
  }

  /** Writes the start of what the terminal signs, and returns the offset after it. */
  short writeMessage(byte[] challenge, byte[] out) {
    short end = Util.arrayCopyNonAtomic(chipId, (short) 0, out, (short) 0, state[CHIP_ID_LENGTH]);
    end = Util.arrayCopyNonAtomic(challenge, (short) 0, out, end, (short) challenge.length);
    return Util.arrayCopyNonAtomic(terminalKey, (short) 0, out, end, state[TERMINAL_KEY_LENGTH]);
  }

  void copyFrom(Standing other) {
    Memory.copy(other.rights, rights, RIGHTS_LENGTH);
    Memory.copy(other.chipId, chipId, Group.MAX_SCALAR);
    Memory.copy(other.terminalKey, terminalKey, Group.MAX_SCALAR);
    Memory.copy(other.state, state, STATE_LENGTH);
  }

  void clear() {
    Memory.wipe(state);
  }
}
