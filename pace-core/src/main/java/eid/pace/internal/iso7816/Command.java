package eid.pace.internal.iso7816;

import eid.pace.internal.util.Bytes;

/** A command APDU (ISO/IEC 7816-4, 5.2). */
public final class Command {
  /** The expected length of a command without Le. */
  public static final int NO_RESPONSE = 0;

  public static final int MAX_SHORT_DATA = 255;
  public static final int MAX_SHORT_RESPONSE = 256;
  public static final int MAX_DATA = 65535;
  public static final int MAX_RESPONSE = 65536;

  /** CLA, INS, P1 and P2, from the top byte down. */
  public final int header;

  public final byte[] data;

  /** How many bytes the card may answer with. */
  public final int expected;

  public final boolean extended;

  /** A command that has extended length only if it needs it. */
  public Command(int header, byte[] data, int expected) {
    this(header, data, expected, false);
  }

  public Command(int header, byte[] data, int expected, boolean forceExtended) {
    this.header = header;
    this.data = data;
    this.expected = expected;
    this.extended = forceExtended || data.length > MAX_SHORT_DATA || expected > MAX_SHORT_RESPONSE;
  }

  /**
   * Reads a caller's APDU.
   *
   * @throws IllegalArgumentException if its length fields do not match its size
   */
  public static Command parse(byte[] apdu) {
    if (apdu == null || apdu.length < 4) {
      throw new IllegalArgumentException("a command APDU has at least 4 bytes");
    }
    int header = number(apdu, 0, 4);
    int body = apdu.length - 4;
    if (body == 0) {
      return new Command(header, Bytes.EMPTY, NO_RESPONSE);
    }
    boolean extended = body >= 3 && apdu[4] == 0;
    int fieldSize = extended ? 2 : 1;
    int dataStart = extended ? 7 : 5;
    int firstField = number(apdu, dataStart - fieldSize, fieldSize);
    if (apdu.length == dataStart) {
      return new Command(header, Bytes.EMPTY, expected(firstField, extended), extended);
    }
    int afterData = apdu.length - dataStart - firstField;
    if (firstField == 0 || (afterData != 0 && afterData != fieldSize)) {
      throw new IllegalArgumentException(
          "the command's Lc of " + firstField + " does not match its " + apdu.length + " bytes");
    }
    int expected =
        afterData == 0
            ? NO_RESPONSE
            : expected(number(apdu, apdu.length - fieldSize, fieldSize), extended);
    return new Command(header, Bytes.slice(apdu, dataStart, firstField), expected, extended);
  }

  public byte[] encode() {
    int fieldSize = extended ? 2 : 1;
    int lcSize = data.length == 0 ? 0 : fieldSize;
    int leSize = expected == NO_RESPONSE ? 0 : fieldSize;
    int lcStart = extended && lcSize + leSize > 0 ? 5 : 4;
    byte[] apdu = new byte[lcStart + lcSize + data.length + leSize];
    TlvWriter.putNumber(header, apdu, 0, 4);
    TlvWriter.putNumber(data.length, apdu, lcStart, lcSize);
    System.arraycopy(data, 0, apdu, lcStart + lcSize, data.length);
    TlvWriter.putNumber(expected, apdu, apdu.length - leSize, leSize);
    return apdu;
  }

  public byte[] headerBytes() {
    byte[] bytes = new byte[4];
    TlvWriter.putNumber(header, bytes, 0, 4);
    return bytes;
  }

  /** An odd INS says that the data are BER-TLV objects. */
  public boolean hasOddInstruction() {
    return (header & 0x00010000) != 0;
  }

  private static int expected(int le, boolean extended) {
    return le != 0 ? le : extended ? MAX_RESPONSE : MAX_SHORT_RESPONSE;
  }

  private static int number(byte[] bytes, int offset, int count) {
    int number = 0;
    for (int i = 0; i < count; i++) {
      number = (number << 8) | (bytes[offset + i] & 0xFF);
    }
    return number;
  }
}
