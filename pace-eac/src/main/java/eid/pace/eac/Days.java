package eid.pace.eac;

import eid.pace.internal.iso7816.BadDataException;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Days in GMT, as the numbers YYYYMMDD, which compare as the days do. */
final class Days {
  private Days() {}

  static int of(Date moment) {
    return yearsBefore(moment, 0);
  }

  /** From 29 February, that is the 28th unless the year is a leap year too. */
  static int yearsBefore(Date moment, int years) {
    Calendar calendar = calendar();
    calendar.setTime(moment);
    calendar.add(Calendar.YEAR, -years);
    return calendar.get(Calendar.YEAR) * 10000
        + (calendar.get(Calendar.MONTH) + 1) * 100
        + calendar.get(Calendar.DAY_OF_MONTH);
  }

  /** Fails unless the calendar has this day. */
  static int checked(int day) throws BadDataException {
    if (of(start(day)) != day) {
      throw new BadDataException("there is no day " + text(day));
    }
    return day;
  }

  static Date start(int day) {
    Calendar calendar = calendar();
    calendar.clear();
    calendar.set(day / 10000, day / 100 % 100 - 1, day % 100);
    return calendar.getTime();
  }

  /** YYYY-MM-DD. */
  static String text(int day) {
    return String.format(Locale.ROOT, "%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
  }

  private static Calendar calendar() {
    return new GregorianCalendar(TimeZone.getTimeZone("GMT"), Locale.ROOT);
  }
}
