package eid.pace.document.internal.lds;

import java.nio.charset.StandardCharsets;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import org.bouncycastle.util.encoders.Hex;

/** Dates as the number yyyymmdd, in which a part that is unknown or impossible is zero. */
public final class Dates {
  /** What one year adds to such a number. */
  public static final int YEAR = 10000;

  public static final int MONTH = 100;

  private static final int DIGITS = 8;

  private Dates() {}

  /** The day in UTC. */
  public static int of(Date time) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
    calendar.setTime(time);
    return calendar.get(Calendar.YEAR) * YEAR
        + (calendar.get(Calendar.MONTH) + 1) * MONTH
        + calendar.get(Calendar.DAY_OF_MONTH);
  }

  /** A zone's YYMMDD, in the last century that does not put it after {@code latest}. */
  static int notAfter(String text, int latest) {
    int month = Math.max(number(text, 2, 4), 0);
    int day = Math.max(number(text, 4, 6), 0);
    int year = number(text, 0, 2);
    if (year < 0) {
      return possible(0, month, day);
    }
    year += latest / YEAR / 100 * 100;
    boolean tooLate = year * YEAR + possible(0, month, day) > latest;
    return possible(tooLate ? year - 100 : year, month, day);
  }

  /** The digits of a date or a time with this many, which issuers write as text or in BCD. */
  static String digits(byte[] value, int count) {
    return 2 * value.length == count
        ? Hex.toHexString(value)
        : new String(value, StandardCharsets.ISO_8859_1);
  }

  /** YYYYMMDD as text or in BCD. */
  static int whole(byte[] value) {
    String text = digits(value, DIGITS);
    if (text.length() != DIGITS) {
      return 0;
    }
    return possible(Math.max(number(text, 0, 4), 0), number(text, 4, 6), number(text, 6, 8));
  }

  private static int possible(int year, int month, int day) {
    boolean hasMonth = month >= 1 && month <= 12;
    // Without a year, February may have 29 days, as in 2000.
    int days =
        hasMonth
            ? new GregorianCalendar(year == 0 ? 2000 : year, month - 1, 1)
                .getActualMaximum(Calendar.DAY_OF_MONTH)
            : 31;
    return year * YEAR + (hasMonth ? month * MONTH : 0) + (day >= 1 && day <= days ? day : 0);
  }

  /** -1 unless all are digits: an unknown part is written with fillers, or with X. */
  private static int number(String text, int start, int end) {
    String part = text.substring(start, end);
    return part.matches("[0-9]+") ? Integer.parseInt(part) : -1;
  }
}
