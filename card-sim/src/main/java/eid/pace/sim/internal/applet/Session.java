package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** The keys and rights of one secure channel. */
final class Session {
  static final short MAX_CHAT = 64;

  private static final short SUITE = 0;
  private static final short CHAT_LENGTH = 1;

  final byte[] encryptionKey = Memory.bytes(Symmetric.MAX_KEY);
  final byte[] macKey = Memory.bytes(Symmetric.MAX_KEY);

  /** The send sequence counter, one block long. */
  final byte[] counter = Memory.bytes(Symmetric.MAX_BLOCK);

  final Standing standing = new Standing();

  private final byte[] chat = Memory.bytes(MAX_CHAT);
  private final short[] state = Memory.shorts((short) 2);
  private final Object[] password = Memory.references((short) 1);

  void deriveKeys(Symmetric crypto, byte suite, byte[] secret, short offset, short length) {
    crypto.deriveKey(suite, secret, offset, length, Symmetric.FOR_ENCRYPTION, encryptionKey);
    crypto.deriveKey(suite, secret, offset, length, Symmetric.FOR_MAC, macKey);
    state[SUITE] = suite;
  }

  /** Opens the session, once the terminal has shown that it knows this password. */
  void open(Password proven) {
    password[0] = proven;
  }

  boolean isOpen() {
    return password[0] != null;
  }

  /** Returns the password that opened the session, or null. */
  Password password() {
    return (Password) password[0];
  }

  byte suite() {
    return (byte) state[SUITE];
  }

  void setChat(byte[] buffer, short offset, short length) {
    state[CHAT_LENGTH] = Util.arrayCopyNonAtomic(buffer, offset, chat, (short) 0, length);
  }

  boolean hasChat() {
    return state[CHAT_LENGTH] != 0;
  }

  /** Clears the rights that the CHAT lacks. Returns false if it is another type of terminal's. */
  boolean restrictToChat(byte terminalType, byte[] rights) {
    short oidEnd = (short) (2 + chat[1]);
    short count = chat[(short) (oidEnd + 1)];
    for (short i = 1; i <= Standing.RIGHTS_LENGTH; i++) {
      short at = (short) (Standing.RIGHTS_LENGTH - i);
      rights[at] = i > count ? 0 : (byte) (rights[at] & chat[(short) (state[CHAT_LENGTH] - i)]);
    }
    return chat[(short) (oidEnd - 1)] == terminalType;
  }

  short copyChat(byte[] out) {
    Memory.copy(chat, out, state[CHAT_LENGTH]);
    return state[CHAT_LENGTH];
  }

  /** Opens the session with the standing of another, whose keys it replaces. */
  void succeed(Session other) {
    state[CHAT_LENGTH] = other.copyChat(chat);
    password[0] = other.password();
    standing.copyFrom(other.standing);
  }

  /** Becomes the other session, which ends. */
  void takeOver(Session other) {
    Memory.copy(other.encryptionKey, encryptionKey, Symmetric.MAX_KEY);
    Memory.copy(other.macKey, macKey, Symmetric.MAX_KEY);
    Memory.copy(other.counter, counter, Symmetric.MAX_BLOCK);
    state[SUITE] = other.suite();
    succeed(other);
    other.end();
  }

  void end() {
    Memory.wipe(encryptionKey);
    Memory.wipe(macKey);
    Memory.wipe(counter);
    state[CHAT_LENGTH] = 0;
    password[0] = null;
    standing.clear();
  }
}
