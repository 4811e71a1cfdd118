package eid.pace.document.internal.session;

import eid.pace.internal.file.FileSystem;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.util.Arrays;

/** As much of a file as has come. Memory follows what arrives, not what the card claims. */
final class PartialFile {
  static final int UNKNOWN = -1;

  private byte[] content = new byte[0];
  private int count;
  private int total = UNKNOWN;

  int count() {
    return count;
  }

  int total() {
    return total;
  }

  boolean isWhole() {
    return total != UNKNOWN && count >= total;
  }

  /** Without whatever followed the data object. */
  byte[] bytes() {
    return Arrays.copyOf(content, isWhole() ? total : count);
  }

  void append(byte[] piece, boolean isDataObject) throws BadDataException {
    if (count + piece.length > content.length) {
      byte[] larger = Arrays.copyOf(content, Math.max(count + piece.length, 2 * count));
      Arrays.fill(content, (byte) 0);
      content = larger;
    }
    System.arraycopy(piece, 0, content, count, piece.length);
    count += piece.length;
    if (isDataObject && total == UNKNOWN) {
      // Memory that was never written holds 00 or FF, and neither is a tag.
      if (content[0] == 0 || content[0] == -1) {
        throw new BadDataException("the file is blank");
      }
      total = Tlv.announcedSize(content, count);
    }
    if (Math.max(total, count) > FileSystem.MAX_FILE_SIZE) {
      throw new BadDataException(
          "the file exceeds the limit of " + FileSystem.MAX_FILE_SIZE + " bytes");
    }
  }

  /** The chip has no more. */
  void end(boolean isDataObject) throws BadDataException {
    if (isDataObject) {
      throw new BadDataException(
          "the file ends after " + count + (total == UNKNOWN ? "" : " of " + total) + " bytes");
    }
    total = count;
  }

  void wipe() {
    Arrays.fill(content, (byte) 0);
    count = 0;
    total = UNKNOWN;
  }
}
