package eid.pace.document.internal.pki;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Random;
import org.bouncycastle.asn1.ASN1UTCTime;
import org.bouncycastle.asn1.x509.Time;
import org.junit.jupiter.api.Test;

class DaysTest {
  private static final long DAY = 86_400_000;

  @Test
  void namesEveryDayAsTheJdkDoes() {
    for (int day = -400; day < 48_000; day++) {
      assertEquals(LocalDate.ofEpochDay(day).toString(), Days.text(day * DAY));
      assertEquals(LocalDate.ofEpochDay(day).toString(), Days.text((day + 1) * DAY - 1));
    }
  }

  @Test
  void readsTheEndsOfEveryMonthAsBouncyCastleDoes() {
    Random random = new Random(1);
    for (int year = 0; year < 100; year++) {
      for (int month = 1; month <= 12; month++) {
        for (int day : new int[] {1, LocalDate.of(2000 + year, month, 1).lengthOfMonth()}) {
          int clock = 10000 * random.nextInt(24) + 100 * random.nextInt(60) + random.nextInt(60);
          String text = String.format(Locale.ROOT, "%02d%02d%02d%06dZ", year, month, day, clock);
          Time time = new Time(new ASN1UTCTime(text));
          assertEquals(time.getDate().getTime(), Days.millis(time), text);
        }
      }
    }
  }
}
