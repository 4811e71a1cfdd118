package eid.pace;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.securityinfo.CardAccessParser;
import eid.pace.internal.util.Bytes;

/**
 * Reads a file of the master file from wherever the card happens to be.
 *
 * <p>Cards refuse either form of SELECT MF, or accept one and do not move. So the answer to it is
 * ignored, and the only test is whether the file can then be read, by its id or by its short id.
 */
final class MasterFileSearch {
  /** Real files have up to 1 KB (EF.CardAccess) and 3 KB (EF.CardSecurity). */
  static final int MAX_FILE_SIZE = 65536;

  private static final int CARD_ACCESS = 0x011C;
  private static final int CARD_SECURITY = 0x011D;

  /** Inside the eMRTD application, 011C is EF.CVCA and 011D is EF.SOD. */
  private static final int EF_CVCA_TAG = 0x42;

  private static final int EF_SOD_TAG = 0x77;

  private static final int SELECT_FILE = 0x00A4020C;
  private static final int SELECT_MF = 0x00A4000C;

  private final Link link;
  private final Step step;
  private final int fileId;
  private int status;

  /**
   * The first byte of an unknown file under this id, or -1. Another place may have the right one.
   */
  private int strangeByte = -1;

  private MasterFileSearch(Link link, Step step, int fileId) {
    this.link = link;
    this.step = step;
    this.fileId = fileId;
  }

  static MasterFileSearch forCardAccess(Link link) {
    return new MasterFileSearch(link, Step.READ_CARD_ACCESS, CARD_ACCESS);
  }

  static MasterFileSearch forCardSecurity(Link link) {
    return new MasterFileSearch(link, Step.CHIP_AUTHENTICATION, CARD_SECURITY);
  }

  /** SELECT of a file in the current application. It has no Le, which some cards refuse. */
  static Command select(int fileId) {
    byte[] id = {(byte) (fileId >> 8), (byte) fileId};
    return new Command(SELECT_FILE, id, Command.NO_RESPONSE);
  }

  /** The file, or null if it is blank or no way leads to it. */
  byte[] read() throws PaceException {
    byte[] file = readHere();
    if (file == null) {
      file = readAfterSelectingMasterFile(new byte[] {0x3F, 0x00});
    }
    if (file == null) {
      file = readAfterSelectingMasterFile(Bytes.EMPTY);
    }
    if (file == null && strangeByte >= 0) {
      throw Failures.malformed(
          step, Response.OK, "the file starts with " + Bytes.toHex(strangeByte, 2));
    }
    return file;
  }

  /** The status of the read that succeeded, or else of the last attempt by the file's id. */
  int status() {
    return status;
  }

  private byte[] readAfterSelectingMasterFile(byte[] id) throws PaceException {
    link.exchange(step, new Command(SELECT_MF, id, Command.NO_RESPONSE));
    return readHere();
  }

  private byte[] readHere() throws PaceException {
    status = link.exchangeFirst(step, select(fileId)).status;
    byte[] file = status == Response.OK ? read(ChunkReader.CURRENT_FILE) : null;
    return file != null ? file : read(fileId & 0x1F);
  }

  private byte[] read(int shortId) throws PaceException {
    FileReader reader = new FileReader(new ChunkReader(link, step), step, MAX_FILE_SIZE, null);
    int firstByte = reader.start(shortId);
    byte[] file = opensTheFile(firstByte) ? reader.finishObject() : null;
    if (file == null && !isBlankOrOtherFile(firstByte)) {
      strangeByte = firstByte;
    }
    if (file != null || shortId == ChunkReader.CURRENT_FILE) {
      status = reader.status();
    }
    return file;
  }

  private boolean opensTheFile(int firstByte) {
    return fileId == CARD_SECURITY
        ? firstByte == Tlv.SEQUENCE
        : firstByte == Tlv.SET || firstByte == CardAccessParser.WRAPPER;
  }

  private static boolean isBlankOrOtherFile(int firstByte) {
    return firstByte <= 0
        || firstByte == 0xFF
        || firstByte == EF_CVCA_TAG
        || firstByte == EF_SOD_TAG;
  }
}
