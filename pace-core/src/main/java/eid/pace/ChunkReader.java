package eid.pace;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;

/** Gets one piece of a file with READ BINARY, at whatever size the card turns out to accept. */
final class ChunkReader {
  static final int CURRENT_FILE = 0;

  private static final int READ_BINARY = 0x00B00000;
  private static final int READ_BINARY_ODD = 0x00B10000;
  private static final int BY_SHORT_ID = 0x8000;
  private static final int MAX_EVEN_OFFSET = 0x7FFF;
  private static final int OFFSET_OBJECT = 0x54;
  private static final int DATA_OBJECT = 0x53;

  /** Some cards write the length of 53 in a longer form than it needs. */
  private static final int MAX_WRAPPER = 4;

  /** Limits seen on real cards. Below these, a refused size is halved. */
  private static final int[] USUAL_LIMITS = {223, 192, 160, 128};

  /** A card cannot keep us guessing with 6Cxx: halving alone is through in 12 steps. */
  private static final int MAX_ATTEMPTS = 16;

  private final Link link;
  private final Step step;

  /** The Le to try first. */
  private int size;

  /** The least Le that the card refused in the last call, and the lower one that it then took. */
  private int refusedSize;

  private int acceptedSize;

  ChunkReader(Link link, Step step) {
    this.link = link;
    this.step = step;
    this.size = Math.max(link.maxResponseData(false), 1);
  }

  int size() {
    return size;
  }

  void setSize(int bytes) {
    size = Math.max(Math.min(bytes, link.maxResponseData(true)), 1);
  }

  /**
   * Up to {@code wanted} bytes from {@code offset}, with the status that came with them. No data
   * means that the card gives none at any size.
   */
  Response read(int shortId, int offset, int wanted) throws PaceException {
    boolean odd = offset > MAX_EVEN_OFFSET;
    // The odd form's wrapper counts against Le.
    int least = odd ? TlvWriter.size(1) : 1;
    int le = Math.max(Math.min(size, odd ? wanted + MAX_WRAPPER : wanted), least);
    boolean mayGrow = true;
    refusedSize = 0;
    for (int attempt = 1; ; attempt++) {
      Response response = exchange(shortId, offset, le);
      if (response.data.length > 0 || !mayMeanTooLong(response) || attempt == MAX_ATTEMPTS) {
        acceptedSize = le;
        return response;
      }
      int named = response.wantsOtherLength() ? response.namedLength() : 0;
      if (named > le && mayGrow && named <= link.maxResponseData(false)) {
        le = named;
      } else if (le == least) {
        return response;
      } else {
        refusedSize = le;
        le = Math.max(named > 0 && named < le ? named : smaller(le), least);
      }
      mayGrow = false;
    }
  }

  /**
   * Keeps the size that the last call stepped down to, unless the card only refused to read past
   * the end of the file.
   */
  void learnLimit(int bytesToEnd) {
    if (refusedSize != 0 && refusedSize <= bytesToEnd) {
      size = Math.min(size, acceptedSize);
    }
  }

  private Response exchange(int shortId, int offset, int le) throws PaceException {
    boolean extended = le > link.maxResponseData(false);
    if (offset <= MAX_EVEN_OFFSET) {
      int where = shortId == CURRENT_FILE ? offset : BY_SHORT_ID | (shortId << 8);
      return checked(new Command(READ_BINARY | where, Bytes.EMPTY, le, extended));
    }
    byte[] where = TlvWriter.encode(OFFSET_OBJECT, TlvWriter.unsigned(offset));
    Response response = checked(new Command(READ_BINARY_ODD, where, le, extended));
    if (response.data.length == 0) {
      return response;
    }
    try {
      return new Response(Tlv.only(DATA_OBJECT, response.data).value(), response.status);
    } catch (BadDataException e) {
      throw Failures.malformed(step, response.status, e.getMessage());
    }
  }

  /** Data count only with a status that vouches for them: 6281, for one, says "corrupted". */
  private Response checked(Command command) throws PaceException {
    Response response = link.exchange(step, command);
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
