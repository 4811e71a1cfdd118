package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/**
 * Reads a typed date as the zone's YYMMDD. The form says which orders of year, month and day are
 * possible; the date is taken only if exactly one real date results.
 */
final class TypedDate {
  private static final int NONE = -1;

  /** A part that the issuer does not know. Passports print XX for it, and the zone has fillers. */
  private static final int UNKNOWN = -2;

  private static final int FIRST_YEAR = 1800;
  private static final int LAST_YEAR = 2199;
  private static final int MAX_NUMBERS = 3;

  private final String field;
  private final boolean birth;
  private final char[] text;

  // The runs of digits and fillers in the text.
  private final int[] starts = new int[MAX_NUMBERS];
  private final int[] lengths = new int[MAX_NUMBERS];
  private int numbers;
  private int months = MonthNames.ANY;
  private int dots;

  /** The one reading so far. */
  private byte[] date;

  private TypedDate(String field, boolean birth, String typed) {
    this.field = field;
    this.birth = birth;
    this.text = Input.folded(field, typed);
  }

  static byte[] birth(String typed) {
    return new TypedDate(MrzInformation.BIRTH, true, typed).parse();
  }

  static byte[] expiry(String typed) {
    return new TypedDate(MrzInformation.EXPIRY, false, typed).parse();
  }

  private byte[] parse() {
    try {
      scan(dropInvisibles());
      if (months != MonthNames.ANY) {
        readWithMonthName();
      } else if (numbers == 1) {
        readCompact();
      } else if (numbers == MAX_NUMBERS) {
        readSeparated();
      } else {
        throw unreadable();
      }
      if (date == null) {
        throw refusal("does not exist in the calendar");
      }
      return date;
    } finally {
      Input.wipe(text);
    }
  }

  /** Closes up the text and returns its new length. */
  private int dropInvisibles() {
    int length = 0;
    boolean blank = true;
    for (int i = 0; i < text.length; i++) {
      char c = text[i];
      blank &= Input.isBlank(c);
      if (c != Input.INVISIBLE) {
        text[length++] = c;
      }
    }
    if (blank) {
      throw Input.refusal(field, "is empty");
    }
    return length;
  }

  private void scan(int length) {
    int words = 0;
    for (int start = 0, end; start < length; start = end) {
      end = start + 1;
      if (isNumeral(text[start])) {
        while (end < length && isNumeral(text[end])) {
          end++;
        }
        if (numbers == MAX_NUMBERS) {
          throw unreadable();
        }
        starts[numbers] = start;
        lengths[numbers++] = end - start;
      } else if (isWordPart(text[start])) {
        while (end < length && isWordPart(text[end])) {
          end++;
        }
        months &= MonthNames.matching(text, start, end);
        words++;
      } else if (text[start] == '.') {
        dots++;
      } else if (!isSeparator(text[start])) {
        throw unreadable();
      }
    }
    if (words > 0 && months == MonthNames.ANY) {
      throw unreadable();
    }
  }

  private static boolean isNumeral(char c) {
    return Input.isDigit(c) || isUnknown(c);
  }

  private static boolean isUnknown(char c) {
    return c == Input.FILLER || c == 'X';
  }

  private static boolean isWordPart(char c) {
    return Input.isLetter(c) || (c >= '\u00C0' && !isSeparator(c));
  }

  /** Includes the signs for year, month and day in Chinese, Japanese and Korean. */
  private static boolean isSeparator(char c) {
    return " \n-/,\u5E74\u6708\u65E5\uB144\uC6D4\uC77C".indexOf(c) >= 0;
  }

  /** 14 FEB 1983, FEB 14, 1983 and 1983 FEB 14; East Asian passports add the month's number. */
  private void readWithMonthName() {
    int month = 1;
    while (month <= 12 && months != 1 << month) {
      month++;
    }
    if (month > 12 || (numbers == MAX_NUMBERS && dayOrMonth(1) != month)) {
      throw refusal("does not name one month");
    }
    if (numbers < 2) {
      throw unreadable();
    }
    int last = numbers - 1;
    if (lengths[0] == 4) {
      consider(year(0), month, dayOrMonth(last));
    } else {
      consider(year(last), month, dayOrMonth(0));
    }
  }

  /** YYMMDD; or eight digits, where a year in front never looks like a year at the end. */
  private void readCompact() {
    int at = starts[0];
    if (lengths[0] == 6) {
      int year = value(at, 2);
      int month = value(at + 2, 2);
      int day = value(at + 4, 2);
      if (birth && year >= 0 && month >= 0 && month <= 12 && day == 0) {
        date = format(year, month, day); // Some zones have zeros for the unknown parts.
      } else {
        consider(year, month, day);
      }
    } else if (lengths[0] == 8) {
      consider(fullYear(at), value(at + 4, 2), value(at + 6, 2));
      consider(fullYear(at + 4), value(at + 2, 2), value(at, 2));
      consider(fullYear(at + 4), value(at, 2), value(at + 2, 2));
    } else {
      throw unreadable();
    }
  }

  private void readSeparated() {
    boolean dotted = dots >= 2;
    if (!dotted || lengths[0] == 4) {
      consider(year(0), dayOrMonth(1), dayOrMonth(2));
    }
    consider(year(2), dayOrMonth(1), dayOrMonth(0));
    if (!dotted) {
      consider(year(2), dayOrMonth(0), dayOrMonth(1));
    }
  }

  private int year(int number) {
    if (lengths[number] == 2) {
      return value(starts[number], 2);
    }
    return lengths[number] == 4 ? fullYear(starts[number]) : NONE;
  }

  private int fullYear(int at) {
    int year = value(at, 4);
    return year == UNKNOWN || (year >= FIRST_YEAR && year <= LAST_YEAR) ? year : NONE;
  }

  private int dayOrMonth(int number) {
    int value = lengths[number] <= 4 ? value(starts[number], lengths[number]) : NONE;
    // A lone X is more likely the Roman numeral for October; XXX is an unknown month's name.
    return (value == UNKNOWN ? lengths[number] >= 2 : lengths[number] <= 2) ? value : NONE;
  }

  private int value(int at, int length) {
    int value = 0;
    int unknowns = 0;
    for (int i = at; i < at + length; i++) {
      unknowns += isUnknown(text[i]) ? 1 : 0;
      value = 10 * value + text[i] - '0';
    }
    if (unknowns == 0) {
      return value;
    }
    return unknowns == length ? UNKNOWN : NONE;
  }

  private void consider(int year, int month, int day) {
    if (!exists(year, month, day)) {
      return;
    }
    byte[] reading = format(year, month, day);
    if (date != null) {
      boolean same = Bytes.equal(date, reading);
      Bytes.wipe(date);
      if (!same) {
        Bytes.wipe(reading);
        throw refusal("is ambiguous: day, month and year can be read in more than one order");
      }
    }
    date = reading;
  }

  private boolean exists(int year, int month, int day) {
    if (year == NONE || month == NONE || day == NONE || month > 12) {
      return false;
    }
    if (year == UNKNOWN && month == UNKNOWN && day == UNKNOWN) {
      return true; // As an expiry date: the document does not expire.
    }
    if (year == UNKNOWN || month == UNKNOWN || day == UNKNOWN) {
      return birth && month != 0 && day != 0 && day <= daysIn(year, month);
    }
    return month != 0 && day != 0 && day <= daysIn(year, month);
  }

  /** A two-digit year of 00 counts as 2000. */
  private static int daysIn(int year, int month) {
    if (month == 2) {
      boolean leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
      return leap || year == UNKNOWN ? 29 : 28;
    }
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
  }

  private static byte[] format(int year, int month, int day) {
    byte[] date = new byte[MrzInformation.DATE_LENGTH];
    put(year, date, 0);
    put(month, date, 2);
    put(day, date, 4);
    return date;
  }

  private static void put(int part, byte[] date, int at) {
    date[at] = (byte) (part == UNKNOWN ? Input.FILLER : '0' + part / 10 % 10);
    date[at + 1] = (byte) (part == UNKNOWN ? Input.FILLER : '0' + part % 10);
  }

  private IllegalArgumentException unreadable() {
    return refusal("is not in a known form");
  }

  private IllegalArgumentException refusal(String cause) {
    return Input.refusal(field, cause + "; write it as YYYY-MM-DD, or as YYMMDD like the MRZ");
  }
}
