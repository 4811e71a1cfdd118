package eid.pace.sim;

import java.util.Arrays;

/** Reads command APDUs (ISO/IEC 7816-3, 12.1). All but {@link #isWellFormed} need a sound one. */
final class Apdus {
  static final int OK = 0x9000;
  static final byte GENERAL_AUTHENTICATE = (byte) 0x86;

  private static final int HEADER = 4;
  private static final byte SELECT = (byte) 0xA4;
  private static final byte READ_BINARY = (byte) 0xB0;

  private Apdus() {}

  static boolean isWellFormed(byte[] command) {
    if (command.length <= HEADER + 1) {
      return command.length >= HEADER;
    }
    if (!isExtended(command)) {
      return leLength(command) == 0 || leLength(command) == 1;
    }
    return command.length == HEADER + 3
        || (command.length > HEADER + 3
            && dataLength(command) > 0
            && (leLength(command) == 0 || leLength(command) == 2));
  }

  static boolean isExtended(byte[] command) {
    return command.length > HEADER + 1 && command[HEADER] == 0;
  }

  static byte[] data(byte[] command) {
    int start = dataOffset(command);
    return Arrays.copyOfRange(command, start, start + dataLength(command));
  }

  /** Returns Ne, which is 0 without Le. */
  static int expected(byte[] command) {
    if (leLength(command) == 0) {
      return 0;
    }
    boolean extended = isExtended(command);
    int le = extended ? twoBytes(command, command.length - 2) : command[command.length - 1] & 0xFF;
    return le != 0 ? le : extended ? 0x10000 : 0x100;
  }

  static int status(byte[] response) {
    return twoBytes(response, response.length - 2);
  }

  static byte[] response(int status) {
    return Der.bytes(status >> 8, status);
  }

  static boolean isProtected(byte[] command) {
    return (command[0] & 0x0C) == 0x0C;
  }

  static boolean isRead(byte[] command) {
    return (command[1] & ~1) == READ_BINARY;
  }

  static boolean isProtectedRead(byte[] command) {
    return isProtected(command) && isRead(command);
  }

  static boolean isChainedPlainStep(byte[] command) {
    return command[0] == 0x10 && command[1] == GENERAL_AUTHENTICATE;
  }

  static boolean isSelect(byte[] command) {
    return command[1] == SELECT;
  }

  static boolean setsTemplateForPace(byte[] command) {
    return command[1] == 0x22 && command[2] == (byte) 0xC1;
  }

  /** Tells whether this is the last step of PACE, sent without secure messaging. */
  static boolean sendsPlainToken(byte[] command) {
    return command[0] == 0 && command[1] == GENERAL_AUTHENTICATE;
  }

  static boolean resetsRetryCounter(byte[] command) {
    return command[1] == 0x2C;
  }

  static boolean selectsMasterFile(byte[] command) {
    return selectsMasterFileById(command) || selectsMasterFileWithoutId(command);
  }

  static boolean selectsMasterFileById(byte[] command) {
    return selects(command, Der.bytes(0x3F, 0x00)) && command[2] == 0;
  }

  static boolean selectsMasterFileWithoutId(byte[] command) {
    return selects(command, Der.bytes()) && command[2] == 0;
  }

  static boolean selectsCardAccess(byte[] command) {
    return selects(command, Der.bytes(0x01, 0x1C));
  }

  static boolean readsCardAccessByShortId(byte[] command) {
    if (command[0] != 0 || !isRead(command)) {
      return false;
    }
    return command[1] == READ_BINARY ? command[2] == (byte) 0x9C : twoBytes(command, 2) == 0x1C;
  }

  private static boolean selects(byte[] command, byte[] id) {
    return command[0] == 0 && command[1] == SELECT && Arrays.equals(data(command), id);
  }

  private static boolean hasData(byte[] command) {
    return command.length > HEADER + (isExtended(command) ? 3 : 1);
  }

  private static int dataOffset(byte[] command) {
    return HEADER + (!hasData(command) ? 0 : isExtended(command) ? 3 : 1);
  }

  private static int dataLength(byte[] command) {
    if (!hasData(command)) {
      return 0;
    }
    return isExtended(command) ? twoBytes(command, HEADER + 1) : command[HEADER] & 0xFF;
  }

  private static int leLength(byte[] command) {
    return command.length - dataOffset(command) - dataLength(command);
  }

  private static int twoBytes(byte[] bytes, int offset) {
    return (bytes[offset] & 0xFF) << 8 | (bytes[offset + 1] & 0xFF);
  }
}
