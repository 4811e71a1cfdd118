package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/**
 * Takes the MRZ information out of a whole zone (ICAO Doc 9303 parts 4 to 7). The card derived its
 * key from what is printed, so dates and check digits are verified but never corrected.
 */
public final class MrzZone {
  private static final String ZONE = "MRZ";
  private static final int FIELD = MrzInformation.NUMBER_FIELD;
  private static final int DATE = MrzInformation.DATE_LENGTH;

  /**
   * TD1, TD2 and TD3. Visas have the sizes of the last two, and these fields in the same places.
   */
  private static final MrzZone[] LAYOUTS = {
    new MrzZone(3, 30, 5, 30, 15, 30),
    new MrzZone(2, 36, 36, 49, 64, 71),
    new MrzZone(2, 44, 44, 57, 72, 86)
  };

  private final int lines;
  private final int width;

  // Offsets into the joined lines.
  private final int numberAt;
  private final int birthAt;
  private final int expiryAt;
  private final int optionalAt;
  private final int optionalEnd;

  private MrzZone(
      int lines, int width, int numberAt, int birthAt, int optionalAt, int optionalEnd) {
    this.lines = lines;
    this.width = width;
    this.numberAt = numberAt;
    this.birthAt = birthAt;
    this.expiryAt = birthAt + DATE + 2; // Past the check digit and the sex.
    this.optionalAt = optionalAt;
    this.optionalEnd = optionalEnd;
  }

  /** The MRZ information in ASCII, with the check digits as printed. */
  public static byte[] information(String text) {
    char[] chars = Input.folded(ZONE, text);
    byte[] zone = new byte[2 * chars.length];
    try {
      int length = 0;
      int firstWidth = 0;
      for (int i = 0; i < chars.length; i++) {
        char c = chars[i];
        if (Input.isDigit(c) || Input.isLetter(c)) {
          zone[length++] = (byte) c;
        } else if (Input.fillers(c) > 0) {
          for (int n = Input.fillers(c); n > 0; n--) {
            zone[length++] = Input.FILLER;
          }
        } else if (c == '\n' && firstWidth == 0) {
          firstWidth = length;
        } else if (!Input.isBlank(c)) {
          throw Input.refusal(
              ZONE, "has a character other than A to Z, 0 to 9 or < " + place(text, i));
        }
      }
      return layout(length, firstWidth).extract(zone);
    } finally {
      Input.wipe(chars);
      Bytes.wipe(zone);
    }
  }

  private static String place(String text, int index) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < index; i++) {
      if (Input.fold(text.charAt(i)) == '\n') {
        line += text.startsWith("\r\n", i) ? 0 : 1;
        lineStart = i + 1;
      }
    }
    return "in line " + line + ", column " + (index - lineStart + 1);
  }

  /** A first line of a standard width decides, so that a TD1 two short is not taken for a TD3. */
  private static MrzZone layout(int length, int firstWidth) {
    if (length == 0) {
      throw Input.refusal(ZONE, "is empty");
    }
    MrzZone fitting = null;
    for (int i = 0; i < LAYOUTS.length; i++) {
      MrzZone layout = LAYOUTS[i];
      if (length == layout.lines * layout.width) {
        fitting = layout;
      } else if (firstWidth == layout.width) {
        throw wrongLength(length, layout.lines + " lines of " + layout.width);
      }
    }
    if (fitting == null) {
      throw wrongLength(length, "3 lines of 30, 2 of 36 or 2 of 44");
    }
    return fitting;
  }

  private static IllegalArgumentException wrongLength(int length, String expected) {
    return Input.refusal(
        ZONE,
        "has " + length + " characters, but needs " + expected + "; give all of it, with every <");
  }

  private byte[] extract(byte[] zone) {
    int overflow = checkNumber(zone);
    checkDate(zone, birthAt, MrzInformation.BIRTH);
    checkDate(zone, expiryAt, MrzInformation.EXPIRY);
    int length = FIELD + overflow;
    byte[] information = new byte[length + MrzInformation.TAIL_LENGTH];
    copyNumber(zone, overflow, information);
    System.arraycopy(zone, birthAt, information, length + 1, DATE + 1);
    System.arraycopy(zone, expiryAt, information, length + 2 + DATE, DATE + 1);
    return information;
  }

  /** Returns how many characters of the number stand in the optional data. */
  private int checkNumber(byte[] zone) {
    if (allFillers(zone, numberAt, FIELD)) {
      throw refusal(MrzInformation.NUMBER, "is empty");
    }
    byte printed = zone[numberAt + FIELD];
    if (printed == MrzInformation.checkDigit(zone, numberAt, FIELD)) {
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
    throw wrongCheckDigit(MrzInformation.NUMBER);
  }

  /** Some issuers count the filler that announces a long number, which shifts the weights. */
  private boolean verifiesLongNumber(byte[] zone, int overflow) {
    byte[] number = new byte[FIELD + overflow + 1];
    copyNumber(zone, overflow, number);
    byte standard = MrzInformation.checkDigit(number, 0, FIELD + overflow);
    number[FIELD] = Input.FILLER;
    System.arraycopy(zone, optionalAt, number, FIELD + 1, overflow);
    byte withFiller = MrzInformation.checkDigit(number, 0, number.length);
    Bytes.wipe(number);
    byte printed = zone[optionalAt + overflow];
    return printed == standard || printed == withFiller;
  }

  /** Copies the whole number and its printed check digit. */
  private void copyNumber(byte[] zone, int overflow, byte[] to) {
    System.arraycopy(zone, numberAt, to, 0, FIELD + 1);
    if (to[FIELD] == Input.FILLER) {
      System.arraycopy(zone, optionalAt, to, FIELD, overflow + 1);
    }
  }

  private static void checkDate(byte[] zone, int offset, String field) {
    for (int i = offset; i < offset + DATE; i++) {
      if (Input.isLetter(zone[i])) {
        throw refusal(field, "holds a letter; look for O read for 0, or I for 1");
      }
    }
    // A wholly unknown date may have a filler for its check digit too.
    if (zone[offset + DATE] != MrzInformation.checkDigit(zone, offset, DATE)
        && !allFillers(zone, offset, DATE + 1)) {
      throw wrongCheckDigit(field);
    }
  }

  private static boolean allFillers(byte[] zone, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      if (zone[i] != Input.FILLER) {
        return false;
      }
    }
    return true;
  }

  private static IllegalArgumentException wrongCheckDigit(String field) {
    return refusal(field, "does not match its check digit; one of them was misread");
  }

  private static IllegalArgumentException refusal(String field, String cause) {
    return Input.refusal(field + " in the MRZ", cause);
  }
}
