package eid.pace.internal.file;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;

/**
 * What is selected on the card, kept as the commands that lead there, and which short ids are sure
 * to name which files in that place. It does no I/O.
 */
final class Selection {
  static final int NO_FILE = -1;

  private static final int SELECT = 0xA4;
  private static final int READ_BINARY = 0xB0;

  // P1 of SELECT (ISO/IEC 7816-4, 11.2.2).
  private static final int BY_ID = 0x00;
  private static final int FILE_BY_ID = 0x02;
  private static final int BY_NAME = 0x04;
  private static final int BY_PATH_FROM_MASTER = 0x08;

  private static final int NO_ANSWER_DATA = 0x0C;
  private static final byte[] MASTER_ID = {0x3F, 0x00};
  private static final byte[] EID_APPLICATION = {(byte) 0xE8, 7, 4, 0, 0x7F, 0, 7, 3, 2};

  private static final int UNKNOWN = 0;
  private static final int MASTER = 1;
  private static final int DOCUMENT = 2;
  private static final int ELSEWHERE = 3;

  private static final int CHIP_SECURITY = 0x011B;
  private static final int CARD_SECURITY = 0x011D;
  private static final int ATTRIBUTES = 0x2F01;
  private static final int DIRECTORY = 0x2F00;

  /** Real cards nest two or three levels. */
  private static final int MAX_PATH = 8;

  private int place = UNKNOWN;

  /** Starts with a command that works from anywhere. Empty if the way is not known. */
  private Command[] path = new Command[0];

  /** Selects the current file again, or is null. */
  private Command fileCommand;

  static Command ofFile(int fileId) {
    return select(FILE_BY_ID, new byte[] {(byte) (fileId >> 8), (byte) fileId});
  }

  static Command ofApplication(byte[] applicationId) {
    return select(BY_NAME, applicationId);
  }

  /** Cards refuse either form, or accept one and do not move. */
  static Command[] ofMasterFile() {
    return new Command[] {select(BY_ID, MASTER_ID), select(BY_ID, Bytes.EMPTY)};
  }

  /** It has no Le, which some cards refuse. */
  private static Command select(int how, byte[] name) {
    return new Command((SELECT << 16) | (how << 8) | NO_ANSWER_DATA, name, Command.NO_RESPONSE);
  }

  /** 62xx is a warning, of a deactivated file for one. */
  static boolean tookEffect(int status) {
    return status == Response.OK || status >> 8 == 0x62;
  }

  /** Follows a command that the card has answered. */
  void observe(Command command, int status) {
    if (!tookEffect(status)) {
      return;
    }
    int instruction = (command.header >> 16) & 0xFF;
    int p1 = (command.header >> 8) & 0xFF;
    if (instruction == READ_BINARY && p1 >= 0x80) {
      noteShortId(p1 & 0x1F);
    } else if (instruction == SELECT) {
      Command again = new Command(command.header, Bytes.copy(command.data), command.expected);
      if (p1 == FILE_BY_ID) {
        fileCommand = again;
      } else {
        move(again, p1);
      }
    }
  }

  void noteShortId(int shortId) {
    fileCommand = ChunkReader.readByShortId(shortId, 0, 1, false);
  }

  /** Takes the card's place as the master file, which these commands have been seen to reach. */
  void noteMasterFile(Command[] way) {
    place = MASTER;
    path = way;
    fileCommand = null;
  }

  boolean isInMasterFile() {
    return place == MASTER;
  }

  /** The commands that lead back to the current directory. None, if that is not known. */
  Command[] path() {
    return path;
  }

  /** The command that selects the current file again, or null. */
  Command fileCommand() {
    return fileCommand;
  }

  /**
   * The short id that can only mean this file, or none. The master file and the applications reuse
   * the short ids 01 and 1E (ICAO Doc 9303 part 10, 3.11 and 4.6), so those need a known place.
   */
  int shortIdOf(int fileId) {
    boolean isLowByte =
        place == DOCUMENT
            ? fileId > 0x0100 && fileId <= 0x011E
            : place != ELSEWHERE && fileId >= CHIP_SECURITY && fileId <= CARD_SECURITY;
    if (isLowByte || (place == MASTER && fileId == ATTRIBUTES)) {
      return fileId & 0xFF;
    }
    return place == MASTER && fileId == DIRECTORY ? 0x1E : ChunkReader.NO_SHORT_ID;
  }

  /** Undoes {@link #shortIdOf}. */
  int fileIdOf(int shortId) {
    int[] candidates = {0x0100 | shortId, ATTRIBUTES, DIRECTORY};
    for (int i = 0; i < candidates.length; i++) {
      if (shortIdOf(candidates[i]) == shortId) {
        return candidates[i];
      }
    }
    return NO_FILE;
  }

  private void move(Command command, int how) {
    byte[] name = command.data;
    boolean master = how == BY_ID && (name.length == 0 || Bytes.equal(name, MASTER_ID));
    boolean document =
        how == BY_NAME
            && (Bytes.equal(name, FileSystem.emrtdApplicationId())
                || Bytes.equal(name, EID_APPLICATION));
    // One form of SELECT MF alone may leave the card inside its application.
    place = document ? DOCUMENT : master ? UNKNOWN : ELSEWHERE;
    fileCommand = null;
    if (master || how == BY_NAME || how == BY_PATH_FROM_MASTER) {
      path = new Command[] {command};
    } else if (path.length > 0) {
      Command[] longer = new Command[path.length < MAX_PATH ? path.length + 1 : 0];
      if (longer.length > 0) {
        System.arraycopy(path, 0, longer, 0, path.length);
        longer[path.length] = command;
      }
      path = longer;
    }
  }
}
