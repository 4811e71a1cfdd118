package eid.pace.sim;

import eid.pace.sim.internal.applet.Personalization;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A file, its place and its access rule. */
final class CardFile {
  static final int EF_ATR = 0x2F01;

  /** Offsets have three bytes. */
  private static final int MAX_SIZE = 0xFFFFFF;

  private static final int EF_DIR = 0x2F00;

  final int id;
  final byte directory;
  final byte[] content;

  private final byte access;

  private CardFile(int id, byte directory, byte access, byte[] content) {
    if (id < 1 || id >= 0xFFFF || id == 0x3F00 || id == 0x3FFF) {
      throw new IllegalArgumentException(String.format("%04X cannot be a file's id", id));
    }
    if (content.length > MAX_SIZE) {
      throw new IllegalArgumentException("A file must be smaller than 16 MiB");
    }
    this.id = id;
    this.directory = directory;
    this.access = access;
    this.content = content.clone();
  }

  static boolean belongsInMasterFile(int id) {
    return id == CardAccess.FILE_ID || id == CardSecurity.FILE_ID || id == EF_DIR || id == EF_ATR;
  }

  /** Returns a file in the place that its id has in ICAO 9303-10. */
  static CardFile of(int id, byte[] content) {
    if (!belongsInMasterFile(id)) {
      return inApplication(id, content);
    }
    byte access =
        id == CardSecurity.FILE_ID ? Personalization.ACCESS_CHANNEL : Personalization.ACCESS_ALWAYS;
    return new CardFile(id, Personalization.MASTER_FILE, access, content);
  }

  static CardFile inApplication(int id, byte[] content) {
    return new CardFile(id, Personalization.EMRTD, Personalization.ACCESS_HOLDER, content);
  }

  static CardFile locked(int id, byte[] content) {
    return new CardFile(id, Personalization.EMRTD, Personalization.ACCESS_NEVER, content);
  }

  static CardFile cardSecurityForTerminals(byte[] content) {
    return new CardFile(
        CardSecurity.FILE_ID,
        Personalization.MASTER_FILE,
        Personalization.ACCESS_TERMINAL,
        content);
  }

  /** Returns DG3 or DG4 of a passport, whose rights are the bits 0 and 1. */
  static CardFile biometric(int number, byte[] content) {
    return new CardFile(0x0100 + number, Personalization.EMRTD, needing(number - 3), content);
  }

  static CardFile eidGroup(int number, byte[] content) {
    if (number < 1 || number > 22) {
      throw new IllegalArgumentException("The eID application has the data groups 1 to 22");
    }
    return new CardFile(0x0100 + number, Personalization.EID, needing(7 + number), content);
  }

  private static byte needing(int right) {
    return (byte) (Personalization.ACCESS_RIGHT + right);
  }

  /** Returns what tells files apart: the same id can be in several directories. */
  static int key(int id, byte directory) {
    return directory << 16 | id;
  }

  int key() {
    return key(id, directory);
  }

  /** Returns the file's row in {@link Personalization#FILES}. */
  List<byte[]> row() {
    List<byte[]> row = new ArrayList<>();
    row.add(Der.bytes(id >> 8, id, shortId(), directory, access));
    for (int start = 0; start <= content.length; start += Personalization.PAGE_SIZE) {
      row.add(
          Arrays.copyOfRange(
              content, start, Math.min(content.length, start + Personalization.PAGE_SIZE)));
    }
    return row;
  }

  private int shortId() {
    if (directory == Personalization.MASTER_FILE) {
      return id == EF_DIR ? 0x1E : id & 0x1F;
    }
    return id > 0x0100 && id <= 0x011E ? id & 0x1F : 0;
  }
}
