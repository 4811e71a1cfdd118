package eid.pace.internal.file;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.util.Bytes;

/** Joins the pieces of one file, once. Memory follows what arrives, not what the card claims. */
final class FileReader {
  private static final int UNKNOWN = -1;

  private final ChunkReader chunks;
  private final int limit;
  private final Progress progress;

  private byte[] content = Bytes.EMPTY;
  private int count;
  private int total = UNKNOWN;
  private int status;

  /** Starts from the answer to the first read. The progress may be null. */
  FileReader(ChunkReader chunks, Response first, int limit, Progress progress) {
    this.chunks = chunks;
    this.limit = limit;
    this.progress = progress;
    append(first);
  }

  /** 00 and FF are what memory holds that was never written, and neither is a tag. */
  static boolean isBlank(byte firstByte) {
    return firstByte == 0 || firstByte == -1;
  }

  /** The status of the last READ BINARY. */
  int status() {
    return status;
  }

  /** The whole data object that opens the file. */
  byte[] readObject() throws CardFault {
    if (count == 0) {
      throw failure();
    }
    if (isBlank(content[0])) {
      throw CardFault.malformed(
          status, "the file is blank: it starts with " + Bytes.toHex(content[0], 2));
    }
    while (true) {
      if (total == UNKNOWN) {
        readHeader();
      }
      if (total != UNKNOWN && count >= total) {
        return finish(total);
      }
      report(count);
      if (!readPiece()) {
        throw failure();
      }
    }
  }

  /** Everything up to the end of the file. */
  byte[] readAll() throws CardFault {
    boolean more = count > 0;
    while (more && count <= limit && status != Response.END_OF_FILE) {
      report(count);
      more = readPiece();
    }
    if (count > limit) {
      throw tooLarge();
    }
    if (!ChunkReader.meansEnd(status)) {
      throw failure();
    }
    return finish(count);
  }

  private boolean readPiece() throws CardFault {
    Response piece = chunks.read(count, total == UNKNOWN ? limit : total - count);
    append(piece);
    return piece.data.length > 0;
  }

  private void append(Response piece) {
    status = piece.status;
    int needed = count + piece.data.length;
    if (needed > content.length) {
      int doubled = Math.min(2 * content.length, total == UNKNOWN ? limit : total);
      byte[] larger = new byte[Math.max(needed, doubled)];
      System.arraycopy(content, 0, larger, 0, count);
      content = larger;
    }
    System.arraycopy(piece.data, 0, content, count, piece.data.length);
    count = needed;
  }

  private void readHeader() throws CardFault {
    try {
      total = Tlv.announcedSize(content, count);
    } catch (BadDataException e) {
      throw CardFault.malformed(status, e.getMessage());
    }
    if (total > limit) {
      throw tooLarge();
    }
  }

  private byte[] finish(int length) {
    total = length;
    report(length);
    return length == content.length ? content : Bytes.slice(content, 0, length);
  }

  private void report(int soFar) {
    if (progress != null) {
      progress.bytesRead(soFar, total);
    }
  }

  /** Why the last piece did not come. */
  private CardFault failure() {
    if (!ChunkReader.meansEnd(status)) {
      return CardFault.refused(status, "to read at offset " + count);
    }
    return CardFault.malformed(
        status,
        "the file ends after " + count + (total == UNKNOWN ? "" : " of " + total) + " bytes");
  }

  private CardFault tooLarge() {
    return CardFault.malformed(status, "the file exceeds the limit of " + limit + " bytes");
  }
}
