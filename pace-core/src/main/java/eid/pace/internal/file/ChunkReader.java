package eid.pace.internal.file;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.link.LinkStack;
import eid.pace.internal.util.Bytes;

/**
 * Gets the pieces of one file with READ BINARY, at whatever size the card turns out to accept.
 *
 * <p>A card refuses a read above its limit just as one that passes the end of the file. So a
 * refusal lowers the size for this file alone, until the file has delivered every byte of the
 * refused range. Only that proves a limit, which then holds for all files.
 */
final class ChunkReader {
  static final int NO_SHORT_ID = 0;

  /** Beside a short id, the offset has one byte. */
  static final int MAX_SHORT_ID_OFFSET = 0xFF;

  private static final int READ_BINARY = 0x00B00000;
  private static final int READ_BINARY_ODD = 0x00B10000;
  private static final int BY_SHORT_ID = 0x8000;
  private static final int OFFSET_OBJECT = 0x54;
  private static final int DATA_OBJECT = 0x53;

  /** No B0 read may reach this offset (ICAO Doc 9303 part 10, 3.6.6). */
  private static final int EVEN_END = 0x8000;

  /** Some cards write the length of 53 in a longer form than it needs. */
  private static final int MAX_WRAPPER = 4;

  /** Holds the tag and length of a file of up to 64 KB. */
  private static final int HEADER_LENGTH = 4;

  /** Limits seen on real cards. Below these, a refused size is halved. */
  private static final int[] USUAL_LIMITS = {223, 192, 160, 128};

  /** A card cannot keep us guessing with 6Cxx: halving alone is through in 13 steps. */
  private static final int MAX_ATTEMPTS = 16;

  private final LinkStack link;
  private final ReadSize size;

  /** Sent with each read until one has succeeded, and has thereby selected the file. */
  private int shortId;

  /** The size to try after the last refusal. */
  private int lowerSize;

  /** Where the last refused read would have ended, or 0 if none is in doubt. */
  private int refusedEnd;

  private int longestPiece;
  private boolean probed;

  ChunkReader(LinkStack link, ReadSize size, int shortId) {
    this.link = link;
    this.size = size;
    this.shortId = shortId;
  }

  static Command readByShortId(int shortId, int offset, int le, boolean extended) {
    return new Command(
        READ_BINARY | BY_SHORT_ID | (shortId << 8) | offset, Bytes.EMPTY, le, extended);
  }

  /** 6C00 asks for 256 bytes, but to the Le of 1 that ends a descent it means "none". */
  static boolean meansEnd(int status) {
    return status == Response.OK
        || status == Response.END_OF_FILE
        || status == Response.WRONG_OFFSET
        || status == 0x6C00;
  }

  /**
   * About {@code wanted} bytes from {@code offset}, or fewer, with the status that came with them.
   * No data means that the card gives none at any size.
   */
  Response read(int offset, int wanted) throws CardFault {
    boolean odd = offset >= EVEN_END;
    // The odd form's wrapper counts against Le.
    int least = odd ? TlvWriter.size(1) : 1;
    int le = Math.min(size.on(link.limits), odd ? wanted + MAX_WRAPPER : wanted);
    // A file that ends inside the refused range explains the refusal by itself.
    if (refusedEnd != 0 && wanted >= refusedEnd - offset) {
      le = Math.min(le, lowerSize);
    }
    for (int attempt = 1; ; attempt++) {
      le = Math.max(le, least);
      Response response = exchange(offset, le);
      if (response.data.length > 0) {
        noteDelivery(offset, response.data.length);
        return response;
      }
      if (!mayMeanTooLong(response) || attempt == MAX_ATTEMPTS) {
        return response;
      }
      int named = response.wantsOtherLength() ? response.namedLength() : 0;
      if (named > le && attempt == 1 && named <= link.limits.shortResponseData) {
        le = named;
      } else if (le == least) {
        return response;
      } else {
        le = afterRefusal(offset, le, named < le ? named : 0);
      }
    }
  }

  /** The next Le. A length that the card names is a hint: it may allow far more. */
  private int afterRefusal(int offset, int le, int named) {
    refusedEnd = offset + le;
    lowerSize = Math.max(le <= longestPiece ? le / 2 : smaller(le), named);
    if (named > 0) {
      return named;
    }
    if (probed) {
      return lowerSize;
    }
    // One small read shows whether the file has ended or, at its start, how long it is.
    probed = true;
    return offset == 0 ? Math.min(HEADER_LENGTH, lowerSize) : 1;
  }

  private void noteDelivery(int offset, int length) {
    shortId = NO_SHORT_ID;
    longestPiece = Math.max(longestPiece, length);
    if (refusedEnd != 0 && offset + length >= refusedEnd) {
      size.learnLimit(lowerSize);
      refusedEnd = 0;
    }
  }

  private Response exchange(int offset, int le) throws CardFault {
    int room = EVEN_END - offset;
    if (room <= 0) {
      return readOdd(offset, le);
    }
    Response response = readEven(offset, Math.min(le, room));
    if (response.data.length > 0 || le < room || room > Command.MAX_SHORT_RESPONSE) {
      return response;
    }
    // A card that adds offset and length in 16 signed bits cannot reach the last byte with B0.
    Response byOdd = readOdd(offset, Math.max(le, TlvWriter.size(1)));
    return byOdd.data.length > 0 ? byOdd : response;
  }

  private Response readEven(int offset, int le) throws CardFault {
    return checked(
        shortId == NO_SHORT_ID
            ? new Command(READ_BINARY | offset, Bytes.EMPTY, le, isExtended(le))
            : readByShortId(shortId, offset, le, isExtended(le)));
  }

  private Response readOdd(int offset, int le) throws CardFault {
    byte[] where = TlvWriter.encode(OFFSET_OBJECT, TlvWriter.unsigned(offset));
    Response response = checked(new Command(READ_BINARY_ODD, where, le, isExtended(le)));
    if (response.data.length == 0) {
      return response;
    }
    try {
      return new Response(Tlv.only(DATA_OBJECT, response.data).value(), response.status);
    } catch (BadDataException e) {
      throw CardFault.malformed(response.status, e.getMessage());
    }
  }

  private boolean isExtended(int le) {
    return le > link.limits.shortResponseData;
  }

  /** Data count only with a status that vouches for them: 6281, for one, says "corrupted". */
  private Response checked(Command command) throws CardFault {
    Response response = link.send(command);
    return response.isOk() || response.status == Response.END_OF_FILE
        ? response
        : new Response(Bytes.EMPTY, response.status);
  }

  private static boolean mayMeanTooLong(Response response) {
    return response.wantsOtherLength()
        || response.status == Response.WRONG_LENGTH
        || response.status == Response.WRONG_OFFSET
        || response.status == Response.END_OF_FILE;
  }

  private static int smaller(int le) {
    for (int i = 0; i < USUAL_LIMITS.length; i++) {
      if (USUAL_LIMITS[i] < le) {
        return USUAL_LIMITS[i];
      }
    }
    return le / 2;
  }
}
