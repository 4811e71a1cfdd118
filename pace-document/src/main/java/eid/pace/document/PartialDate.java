package eid.pace.document;

import eid.pace.document.internal.lds.Dates;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A day in the calendar, of which the issuer may not know every part. */
public final class PartialDate {
  private final int date;

  PartialDate(int date) {
    this.date = date;
  }

  static @Nullable PartialDate orNull(int date) {
    return date == 0 ? null : new PartialDate(date);
  }

  /** With its century, or 0 if it is unknown. */
  public int year() {
    return date / Dates.YEAR;
  }

  /** 1 to 12, or 0 if it is unknown. */
  public int month() {
    return date % Dates.YEAR / Dates.MONTH;
  }

  /** 1 to 31, or 0 if it is unknown or the month has no such day. */
  public int day() {
    return date % Dates.MONTH;
  }

  /** Whether all three parts are known, and so make a real day. */
  public boolean isComplete() {
    return year() != 0 && month() != 0 && day() != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PartialDate && date == ((PartialDate) other).date;
  }

  @Override
  public int hashCode() {
    return date;
  }

  /** Such as {@code 1987-03-14}, or {@code 1987-XX-XX} with unknown parts, as in ISO 8601-2. */
  @Override
  public String toString() {
    return part(year(), "XXXX") + "-" + part(month(), "XX") + "-" + part(day(), "XX");
  }

  private static String part(int value, String unknown) {
    return value == 0 ? unknown : String.format(Locale.ROOT, "%0" + unknown.length() + "d", value);
  }
}
