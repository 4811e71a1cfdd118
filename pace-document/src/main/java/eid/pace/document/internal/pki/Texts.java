package eid.pace.document.internal.pki;

import java.util.regex.Pattern;

/** Puts dates, and text that strangers wrote, into messages. */
public final class Texts {
  private static final int MAX_LENGTH = 2000;
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private Texts() {}

  /** One line of bounded length that cannot steer a terminal. */
  public static String printable(String text) {
    String cut = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH - 3) + "..." : text;
    return UNPRINTABLE.matcher(cut).replaceAll("?");
  }

  /** The day in UTC, as YYYY-MM-DD. */
  public static String day(long millis) {
    return Days.text(millis);
  }
}
