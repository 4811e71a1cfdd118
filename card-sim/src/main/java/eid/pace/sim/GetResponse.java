package eid.pace.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hands responses over in parts, with 61xx and GET RESPONSE (ISO/IEC 7816-4, 5.3.4). */
final class GetResponse extends Filter {
  private static final byte GET_RESPONSE = (byte) 0xC0;

  private final int firstPart;
  private final int laterParts;

  /** The data that has not been fetched, and then the status word; or null. */
  private byte @Nullable [] pending;

  GetResponse(Link card, int firstPart, int laterParts) {
    super(card);
    this.firstPart = firstPart;
    this.laterParts = laterParts;
  }

  @Override
  public byte[] transmit(byte[] command) {
    if (command[1] != GET_RESPONSE || pending == null) {
      pending = card.transmit(command);
      return take(firstPart);
    }
    int expected = Apdus.expected(command);
    return expected == 0 ? Apdus.response(0x6700) : take(Math.min(expected, laterParts));
  }

  @Override
  public void reset() {
    super.reset();
    pending = null;
  }

  @Override
  public void endSession() {
    super.endSession();
    pending = null;
  }

  private byte[] take(int count) {
    byte[] response = pending;
    int left = response.length - 2 - count;
    if (left <= 0) {
      pending = null;
      return response;
    }
    pending = Arrays.copyOfRange(response, count, response.length);
    return Der.join(
        Arrays.copyOf(response, count), Apdus.response(0x6100 | (left > 0xFF ? 0 : left)));
  }
}
