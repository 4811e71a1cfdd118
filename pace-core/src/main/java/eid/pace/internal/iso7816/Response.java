package eid.pace.internal.iso7816;

import eid.pace.internal.util.Bytes;

/** A response APDU, and the status words that the terminal acts on (ISO/IEC 7816-4, 5.6). */
public final class Response {
  public static final int OK = 0x9000;
  public static final int END_OF_FILE = 0x6282;
  public static final int DEACTIVATED = 0x6283;
  public static final int AUTHENTICATION_FAILED = 0x6300;
  public static final int WRONG_LENGTH = 0x6700;
  public static final int CHAIN_UNFINISHED = 0x6883;
  public static final int ACCESS_DENIED = 0x6982;
  public static final int METHOD_BLOCKED = 0x6983;
  public static final int REFERENCE_UNUSABLE = 0x6984;
  public static final int CONDITIONS_NOT_MET = 0x6985;
  public static final int PROTECTION_MISSING = 0x6987;
  public static final int PROTECTION_WRONG = 0x6988;
  public static final int WRONG_DATA = 0x6A80;
  public static final int FILE_NOT_FOUND = 0x6A82;
  public static final int REFERENCE_NOT_FOUND = 0x6A88;
  public static final int WRONG_OFFSET = 0x6B00;

  public final byte[] data;
  public final int status;

  public Response(byte[] data, int status) {
    this.data = data;
    this.status = status;
  }

  public static Response parse(byte[] apdu) throws BadDataException {
    if (apdu == null || apdu.length < 2) {
      throw new BadDataException("it is too short to hold a status word");
    }
    int length = apdu.length - 2;
    return new Response(
        Bytes.slice(apdu, 0, length), ((apdu[length] & 0xFF) << 8) | (apdu[length + 1] & 0xFF));
  }

  public byte[] encode() {
    return Bytes.concat(data, new byte[] {(byte) (status >> 8), (byte) status});
  }

  public boolean isOk() {
    return status == OK;
  }

  /**
   * A bare refusal after which the card's memory is as it was: 64xx, and 67xx to 6Exx. A warning,
   * 65xx and 6F00 make no such promise (ISO/IEC 7816-4, 5.6).
   */
  public boolean declinesUnchanged() {
    int sw1 = status >> 8;
    return data.length == 0 && (sw1 == 0x64 || (sw1 >= 0x67 && sw1 <= 0x6E));
  }

  /** 61xx: more bytes wait for GET RESPONSE. */
  public boolean hasMore() {
    return status >> 8 == 0x61;
  }

  /** 6Cxx: the card wants another Le. */
  public boolean wantsOtherLength() {
    return status >> 8 == 0x6C;
  }

  /** The length that 61xx or 6Cxx names. */
  public int namedLength() {
    return (status & 0xFF) == 0 ? Command.MAX_SHORT_RESPONSE : status & 0xFF;
  }

  /** The x of 63Cx, or -1 for any other status. */
  public int triesLeft() {
    return (status & 0xFFF0) == 0x63C0 ? status & 0xF : -1;
  }
}
