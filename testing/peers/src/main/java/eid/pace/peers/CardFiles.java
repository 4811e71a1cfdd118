package eid.pace.peers;

import java.util.Arrays;
import java.util.Map;

/** A flat file system: every file is seen from every directory, its short id its low five bits. */
final class CardFiles {
  static final int SELECT = 0xA4;
  static final int READ_BINARY = 0xB0;
  static final int CARD_ACCESS = 0x011C;
  static final int CARD_SECURITY = 0x011D;

  private static final int MASTER_FILE = 0x3F00;
  private static final int BY_NAME = 4;
  private static final int END_OF_FILE = 0x6282;

  private final Map<Integer, byte[]> files;
  private int selected = MASTER_FILE;

  CardFiles(Map<Integer, byte[]> files) {
    this.files = files;
  }

  /** Answers SELECT or READ BINARY. Only EF.CardAccess is read without secure messaging. */
  byte[] process(Apdu command, boolean secure) {
    return command.ins == SELECT ? select(command) : read(command, secure);
  }

  private byte[] select(Apdu command) {
    int id = MASTER_FILE;
    if (command.p1p2 >> 8 != BY_NAME && command.data.length > 0) {
      Refusal.unless(command.data.length == 2, Refusal.WRONG_LENGTH);
      id = Apdu.number(command.data, 0, 2);
    }
    Refusal.unless(id == MASTER_FILE || files.containsKey(id), Refusal.NO_SUCH_FILE);
    selected = id;
    return Apdu.twoBytes(Apdu.OK);
  }

  private byte[] read(Apdu command, boolean secure) {
    int offset = command.p1p2;
    if (offset >= 0x8000) {
      int id = 0x0100 | (offset >> 8 & 0x1F);
      Refusal.unless(files.containsKey(id), Refusal.NO_SUCH_FILE);
      selected = id;
      offset &= 0xFF;
    }
    Refusal.unless(selected != MASTER_FILE, Refusal.NO_FILE_SELECTED);
    Refusal.unless(secure || selected == CARD_ACCESS, Refusal.ACCESS_DENIED);
    Refusal.unless(command.expected > 0, Refusal.WRONG_LENGTH);
    byte[] file = files.get(selected);
    Refusal.unless(offset < file.length, Refusal.BAD_OFFSET);
    int length = Math.min(command.expected, file.length - offset);
    // An Le of zeros asks for whatever there is, so the end of the file is no news.
    boolean satisfied = length == command.expected || command.expected % 256 == 0;
    return Apdu.response(
        Arrays.copyOfRange(file, offset, offset + length), satisfied ? Apdu.OK : END_OF_FILE);
  }
}
