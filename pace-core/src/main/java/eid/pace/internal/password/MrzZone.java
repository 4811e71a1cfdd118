package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/**
 * Takes the MRZ information out of a whole zone (ICAO Doc 9303 parts 4 to 7). The card derived its
 * key from what is printed, so dates and check digits are verified but never corrected.
 */
public final class MrzZone {
  static final String ZONE = "MRZ";
  private static final int FIELD = MrzInformation.NUMBER_FIELD;
  private static final int DATE = MrzInformation.DATE_LENGTH;

  private MrzZone() {}

  /** The MRZ information in ASCII, with the check digits as printed. */
  public static byte[] information(String text) {
    char[] chars = Input.folded(ZONE, text);
    try {
      KeyLines lines = keyLines(chars);
      try {
        return lines.information != null ? lines.information : ofJoinedLines(text, chars);
      } catch (IllegalArgumentException refusal) {
        throw lines.damage != null ? lines.damage : refusal;
      }
    } finally {
      Input.wipe(chars);
    }
  }

  private static KeyLines keyLines(char[] chars) {
    byte[] lines = new byte[2 * chars.length + 1];
    try {
      int length = 0;
      for (int i = 0; i <= chars.length; i++) {
        char c = i < chars.length ? chars[i] : '\n';
        for (int n = Input.fillers(c); n > 0; n--) {
          lines[length++] = Input.FILLER;
        }
        boolean endsLine = c == '\n' && length > 0 && lines[length - 1] != '\n';
        if (Input.isDigit(c) || Input.isLetter(c) || endsLine) {
          lines[length++] = (byte) c;
        } else if (Input.fillers(c) == 0 && !Input.isBlank(c)) {
          lines[length++] = 0;
        }
      }
      return new KeyLines(lines, length);
    } finally {
      Bytes.wipe(lines);
    }
  }

  /** For a whole zone whose line breaks are missing or misplaced. */
  private static byte[] ofJoinedLines(String text, char[] chars) {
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
      return extract(layout(length, firstWidth), zone);
    } finally {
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
  private static MrzLayout layout(int length, int firstWidth) {
    if (length == 0) {
      throw Input.refusal(ZONE, "is empty");
    }
    MrzLayout fitting = MrzLayout.ofLength(length);
    for (int i = 0; i < MrzLayout.ALL.length; i++) {
      MrzLayout layout = MrzLayout.ALL[i];
      if (layout != fitting && firstWidth == layout.width) {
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

  static byte[] extract(MrzLayout layout, byte[] zone) {
    if (MrzLayout.allFillers(zone, layout.numberAt, FIELD)) {
      throw refusal(MrzInformation.NUMBER, "is empty");
    }
    int overflow = layout.numberOverflow(zone);
    if (overflow < 0) {
      throw wrongCheckDigit(MrzInformation.NUMBER);
    }
    checkDate(zone, layout.birthAt, MrzInformation.BIRTH);
    checkDate(zone, layout.expiryAt, MrzInformation.EXPIRY);
    int length = FIELD + overflow;
    byte[] information = new byte[length + MrzInformation.TAIL_LENGTH];
    layout.copyNumber(zone, overflow, information);
    System.arraycopy(zone, layout.birthAt, information, length + 1, DATE + 1);
    System.arraycopy(zone, layout.expiryAt, information, length + 2 + DATE, DATE + 1);
    return information;
  }

  private static void checkDate(byte[] zone, int offset, String field) {
    for (int i = offset; i < offset + DATE; i++) {
      if (Input.isLetter(zone[i])) {
        throw refusal(field, "holds a letter; look for O read for 0, or I for 1");
      }
    }
    if (!MrzLayout.verifies(zone, offset, DATE)) {
      throw wrongCheckDigit(field);
    }
  }

  private static IllegalArgumentException wrongCheckDigit(String field) {
    return refusal(field, "does not match its check digit; one of them was misread");
  }

  private static IllegalArgumentException refusal(String field, String cause) {
    return Input.refusal(field + " in the MRZ", cause);
  }
}
