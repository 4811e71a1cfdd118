package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;

/** Reads one file, once, piece by piece. Memory follows what arrives, not what the card claims. */
final class FileReader {
  private static final int UNKNOWN = -1;

  private final ChunkReader chunks;
  private final Step step;
  private final int limit;
  private final ReadListener listener;

  private byte[] content = Bytes.EMPTY;
  private int count;
  private int total = UNKNOWN;
  private int status;

  FileReader(ChunkReader chunks, Step step, int limit, ReadListener listener) {
    this.chunks = chunks;
    this.step = step;
    this.limit = limit;
    this.listener = listener;
  }

  /** The status of the last READ BINARY. */
  int status() {
    return status;
  }

  /** Reads the first piece, and returns its first byte, or -1 if the card gives none. */
  int start(int shortId) throws PaceException {
    return readPiece(shortId) ? content[0] & 0xFF : -1;
  }

  /** After a successful {@link #start}, the whole data object that opens the file. */
  byte[] finishObject() throws PaceException {
    int pieceOffset = 0;
    while (true) {
      if (total == UNKNOWN) {
        readHeader();
      }
      if (total != UNKNOWN) {
        chunks.learnLimit(total - pieceOffset);
        if (count >= total) {
          report(total);
          return first(total);
        }
      }
      report(count);
      pieceOffset = count;
      if (!readPiece(ChunkReader.CURRENT_FILE)) {
        throw failure();
      }
    }
  }

  /** Why the last piece did not come. */
  PaceException failure() {
    if (!atEnd()) {
      return Failures.refused(step, status, "to read at offset " + count);
    }
    return Failures.malformed(
        step,
        status,
        "the file ends after " + count + (total == UNKNOWN ? "" : " of " + total) + " bytes");
  }

  /** Everything up to the end of the current file. */
  byte[] readAll() throws PaceException {
    // Without a length, a limit of the card cannot be told from the end of the file. So the size
    // stays down for this file, and for no other.
    int usualSize = chunks.size();
    try {
      while (readPiece(ChunkReader.CURRENT_FILE)) {
        if (count > limit) {
          throw tooLarge();
        }
        if (status == Response.END_OF_FILE) {
          break;
        }
        chunks.learnLimit(Integer.MAX_VALUE);
        report(count);
      }
    } finally {
      chunks.setSize(usualSize);
    }
    if (!atEnd()) {
      throw failure();
    }
    total = count;
    report(count);
    return first(count);
  }

  private boolean readPiece(int shortId) throws PaceException {
    Response piece = chunks.read(shortId, count, total == UNKNOWN ? limit : total - count);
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
    return piece.data.length > 0;
  }

  private void readHeader() throws PaceException {
    try {
      total = Tlv.announcedSize(content, count);
    } catch (BadDataException e) {
      throw Failures.malformed(step, status, e.getMessage());
    }
    if (total > limit) {
      throw tooLarge();
    }
  }

  private byte[] first(int length) {
    return length == content.length ? content : Bytes.slice(content, 0, length);
  }

  private void report(int soFar) {
    if (listener != null) {
      listener.bytesRead(soFar, total);
    }
  }

  /** 6C00 asks for 256 bytes, but to the Le of 1 that ends a descent it means "none". */
  private boolean atEnd() {
    return status == Response.OK
        || status == Response.END_OF_FILE
        || status == Response.WRONG_OFFSET
        || status == 0x6C00;
  }

  private PaceException tooLarge() {
    return Failures.malformed(step, status, "the file exceeds the limit of " + limit + " bytes");
  }
}
