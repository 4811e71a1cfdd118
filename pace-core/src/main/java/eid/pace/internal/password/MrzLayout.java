package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/**
 * Where the fields of a machine-readable zone stand (ICAO Doc 9303 parts 4 to 7), as offsets into
 * its joined lines. Visas have the sizes of TD2 and TD3, and the key's fields in the same places.
 */
public final class MrzLayout {
  /** The number's field, without its check digit. */
  public static final int NUMBER_LENGTH = MrzInformation.NUMBER_FIELD;

  public static final int DATE_LENGTH = MrzInformation.DATE_LENGTH;

  static final MrzLayout[] ALL = {
    new MrzLayout("TD1", 3, 30, 5, 30, 45),
    new MrzLayout("TD2", 2, 36, 36, 49, 46),
    new MrzLayout("TD3", 2, 44, 44, 57, 54)
  };

  public final String name;
  public final int lines;
  public final int width;
  public final int numberAt;
  public final int birthAt;
  public final int sexAt;
  public final int expiryAt;
  public final int nationalityAt;
  public final int namesAt;
  public final int namesEnd;
  public final int optionalAt;
  public final int optionalEnd;

  /** The check digit over all others. TD1 has more optional data just before it. */
  public final int compositeAt;

  private MrzLayout(
      String name, int lines, int width, int numberAt, int birthAt, int nationalityAt) {
    this.name = name;
    this.lines = lines;
    this.width = width;
    this.numberAt = numberAt;
    this.birthAt = birthAt;
    this.sexAt = birthAt + DATE_LENGTH + 1;
    this.expiryAt = sexAt + 1;
    this.nationalityAt = nationalityAt;
    this.compositeAt = 2 * width - 1;
    boolean td1 = lines == 3;
    this.namesAt = td1 ? 2 * width : 5;
    this.namesEnd = td1 ? 3 * width : width;
    this.optionalAt = td1 ? numberAt + NUMBER_LENGTH + 1 : expiryAt + DATE_LENGTH + 1;
    // Only in TD3 has the optional data a check digit of its own.
    this.optionalEnd = td1 ? width : width == 44 ? compositeAt - 1 : compositeAt;
  }

  /** The layout of a zone with this many characters, or null if there is none. */
  public static MrzLayout ofLength(int length) {
    for (int i = 0; i < ALL.length; i++) {
      if (length == ALL[i].lines * ALL[i].width) {
        return ALL[i];
      }
    }
    return null;
  }

  /** Whether a field's check digit follows it. A wholly unknown field may have a filler there. */
  public static boolean verifies(byte[] zone, int offset, int length) {
    return zone[offset + length] == MrzInformation.checkDigit(zone, offset, length)
        || allFillers(zone, offset, length + 1);
  }

  static boolean allFillers(byte[] zone, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      if (zone[i] != Input.FILLER) {
        return false;
      }
    }
    return true;
  }

  /**
   * How many characters of the document number stand in the optional data, or -1 if the number does
   * not match its check digit.
   */
  public int numberOverflow(byte[] zone) {
    byte printed = zone[numberAt + NUMBER_LENGTH];
    if (printed == MrzInformation.checkDigit(zone, numberAt, NUMBER_LENGTH)) {
      return 0;
    }
    if (printed == Input.FILLER) {
      // A long number goes on in the optional data and ends with its check digit, before a filler.
      // The number itself may hold fillers too, so the first such end that verifies is taken.
      for (int at = optionalAt; at < optionalEnd; at++) {
        boolean ends = at + 1 == optionalEnd || zone[at + 1] == Input.FILLER;
        if (ends && verifiesLongNumber(zone, at - optionalAt)) {
          return at - optionalAt;
        }
      }
    }
    return -1;
  }

  /** Copies the whole number and its printed check digit. */
  public void copyNumber(byte[] zone, int overflow, byte[] to) {
    System.arraycopy(zone, numberAt, to, 0, NUMBER_LENGTH + 1);
    if (to[NUMBER_LENGTH] == Input.FILLER) {
      System.arraycopy(zone, optionalAt, to, NUMBER_LENGTH, overflow + 1);
    }
  }

  /** Some issuers count the filler that announces a long number, which shifts the weights. */
  private boolean verifiesLongNumber(byte[] zone, int overflow) {
    byte[] number = new byte[NUMBER_LENGTH + overflow + 1];
    copyNumber(zone, overflow, number);
    byte standard = MrzInformation.checkDigit(number, 0, NUMBER_LENGTH + overflow);
    number[NUMBER_LENGTH] = Input.FILLER;
    System.arraycopy(zone, optionalAt, number, NUMBER_LENGTH + 1, overflow);
    byte withFiller = MrzInformation.checkDigit(number, 0, number.length);
    Bytes.wipe(number);
    byte printed = zone[optionalAt + overflow];
    return printed == standard || printed == withFiller;
  }
}
