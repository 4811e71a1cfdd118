package eid.pace.document.internal.verify;

import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
import eid.pace.document.internal.pki.Texts;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document's own date of expiry, which is reported and changes no verdict. */
final class ExpiryRemark {
  private ExpiryRemark() {}

  static List<Remark> of(byte @Nullable [] dg1, long at) {
    int expiry;
    try {
      expiry = dg1 == null ? 0 : Zone.parse(dg1).expiry(new Date(at));
    } catch (MalformedFileException e) {
      return Collections.emptyList();
    }
    int year = expiry / 10000;
    int month = expiry / 100 % 100;
    int day = expiry % 100;
    // An unknown month or day is taken as the last.
    String last =
        digits(year, 4)
            + "-"
            + digits(month == 0 ? 12 : month, 2)
            + "-"
            + digits(day == 0 ? 31 : day, 2);
    if (year == 0 || last.compareTo(Texts.day(at)) >= 0) {
      return Collections.emptyList();
    }
    String when = day == 0 || month == 0 ? "by " : "on ";
    return Collections.singletonList(
        new Remark("document-expired", "The document itself expired " + when + last + "."));
  }

  /** String.format would load the locale data on the way to a JVM's first verdict. */
  private static String digits(int value, int count) {
    String padded = "000" + value;
    return padded.substring(padded.length() - count);
  }
}
