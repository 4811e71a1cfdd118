package eid.pace.document.internal.pki;

import java.io.IOException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import org.bouncycastle.asn1.x509.Time;

/**
 * Dates in UTC. A SimpleDateFormat, which Bouncy Castle makes for each date, costs more than the
 * rest of a certificate, and its first one loads the locale data. So the usual years are counted.
 */
final class Days {
  private static final long DAY_MILLIS = 86_400_000;
  private static final int FIRST_YEAR = 1970;
  private static final int LAST_YEAR = 2099;
  private static final int[] BEFORE_MONTH = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};

  /** The tag, the length, YYMMDDHHMMSS and Z. */
  private static final int UTC_TIME_SIZE = 15;

  private static final int UTC_TIME = 0x17;

  private Days() {}

  static long millis(Time time) {
    byte[] text;
    try {
      text = time.getEncoded();
    } catch (IOException e) {
      throw new IllegalArgumentException("a time cannot be encoded", e);
    }
    if (isPlainUtcTime(text)) {
      // RFC 5280, 4.1.2.5.1: from 50 on, it is of the 20th century.
      int year = pair(text, 0) + (pair(text, 0) < 50 ? 2000 : 1900);
      int month = pair(text, 1);
      if (year >= FIRST_YEAR && isDay(year, month, pair(text, 2))) {
        long seconds = (pair(text, 3) * 60L + pair(text, 4)) * 60 + pair(text, 5);
        return (daysBefore(year, month) + pair(text, 2) - 1) * DAY_MILLIS + 1000 * seconds;
      }
    }
    return time.getDate().getTime();
  }

  /** YYYY-MM-DD. */
  static String text(long millis) {
    if (millis < 0 || millis >= daysBefore(LAST_YEAR + 1, 1) * DAY_MILLIS) {
      SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd", Locale.US);
      format.setTimeZone(TimeZone.getTimeZone("UTC"));
      return format.format(new Date(millis));
    }
    int days = (int) (millis / DAY_MILLIS);
    int year = FIRST_YEAR + days / 366;
    while (daysBefore(year + 1, 1) <= days) {
      year++;
    }
    int month = 12;
    while (daysBefore(year, month) > days) {
      month--;
    }
    int day = days - daysBefore(year, month) + 1;
    return year + (month < 10 ? "-0" : "-") + month + (day < 10 ? "-0" : "-") + day;
  }

  /** Since 1970. From then to 2099, every fourth year is a leap year. */
  private static int daysBefore(int year, int month) {
    int leapDays = (year - (month > 2 ? 1968 : 1969)) / 4;
    return 365 * (year - FIRST_YEAR) + leapDays + BEFORE_MONTH[month - 1];
  }

  private static boolean isPlainUtcTime(byte[] text) {
    boolean plain = text.length == UTC_TIME_SIZE && text[0] == UTC_TIME;
    for (int i = 2; plain && i < UTC_TIME_SIZE - 1; i++) {
      plain = text[i] >= '0' && text[i] <= '9';
    }
    return plain
        && text[UTC_TIME_SIZE - 1] == 'Z'
        && pair(text, 3) < 24
        && pair(text, 4) < 60
        && pair(text, 5) < 60;
  }

  private static boolean isDay(int year, int month, int day) {
    return month >= 1
        && month <= 12
        && day >= 1
        && daysBefore(year, month) + day <= daysBefore(year + month / 12, month % 12 + 1);
  }

  private static int pair(byte[] text, int index) {
    return 10 * (text[2 + 2 * index] - '0') + text[3 + 2 * index] - '0';
  }
}
