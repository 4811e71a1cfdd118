package eid.pace.internal.file;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.LinkStack;
import eid.pace.internal.securityinfo.CardAccessParser;
import eid.pace.internal.util.Bytes;

/**
 * Reads EF.CardAccess or EF.CardSecurity from wherever the card happens to be, once.
 *
 * <p>The answers to SELECT MF prove nothing. The only test is whether the file can then be read, by
 * its id or by its short id.
 */
public final class MasterFileSearch {
  public static final int CARD_ACCESS = 0x011C;
  public static final int CARD_SECURITY = 0x011D;

  /** Real files have up to 1 KB (EF.CardAccess) and 3 KB (EF.CardSecurity). */
  private static final int MAX_FILE_SIZE = 65536;

  /** Inside the eMRTD application, 011C is EF.CVCA and 011D is EF.SOD. */
  private static final int EF_CVCA_TAG = 0x42;

  private static final int EF_SOD_TAG = 0x77;

  private final LinkStack link;
  private final ReadSize size;
  private final int fileId;
  private byte[] content;
  private int status;
  private boolean moved;

  /**
   * The first byte of an unknown file under this id, or -1. Another place may have the right one.
   */
  private int strangeByte = -1;

  MasterFileSearch(LinkStack link, ReadSize size, int fileId) {
    this.link = link;
    this.size = size;
    this.fileId = fileId;
  }

  /** The file, or null if it is blank or no way leads to it. */
  public byte[] content() {
    return content;
  }

  /** The status of the read that succeeded, or else of the last attempt by the file's id. */
  public int status() {
    return status;
  }

  boolean hasMoved() {
    return moved;
  }

  /** It takes five commands to show that a card has no such file. */
  void run(boolean mayMove) throws CardFault {
    // After "not found" the short id waits: it is tried in the master file in any case.
    if (!readById() && (status != Response.FILE_NOT_FOUND || !mayMove)) {
      read(fileId & 0x1F);
    }
    if (content == null && mayMove) {
      moved = true;
      Command[] forms = Selection.ofMasterFile();
      for (int i = 0; i < forms.length; i++) {
        link.send(forms[i]);
      }
      if (!readById()) {
        read(fileId & 0x1F);
      }
    }
    if (content == null && strangeByte >= 0) {
      throw CardFault.malformed(Response.OK, "the file starts with " + Bytes.toHex(strangeByte, 2));
    }
  }

  private boolean readById() throws CardFault {
    status = link.sendFirst(Selection.ofFile(fileId)).status;
    if (status == Response.OK) {
      read(ChunkReader.NO_SHORT_ID);
    }
    return content != null;
  }

  private void read(int shortId) throws CardFault {
    ChunkReader chunks = new ChunkReader(link, size, shortId);
    Response first = chunks.read(0, MAX_FILE_SIZE);
    if (shortId == ChunkReader.NO_SHORT_ID) {
      status = first.status;
    }
    if (first.data.length == 0 || FileReader.isBlank(first.data[0])) {
      return;
    }
    int tag = first.data[0] & 0xFF;
    if (tag == Tlv.SEQUENCE
        || (fileId == CARD_ACCESS && (tag == Tlv.SET || tag == CardAccessParser.WRAPPER))) {
      FileReader reader = new FileReader(chunks, first, MAX_FILE_SIZE, null);
      content = reader.readObject();
      status = reader.status();
    } else if (tag != EF_CVCA_TAG && tag != EF_SOD_TAG) {
      strangeByte = tag;
    }
  }
}
