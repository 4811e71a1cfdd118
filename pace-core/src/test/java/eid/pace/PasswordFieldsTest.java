package eid.pace;

import static eid.pace.PasswordAssertions.assertRefused;
import static eid.pace.PasswordAssertions.fullWidth;
import static eid.pace.PasswordAssertions.secret;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordFieldsTest {
  private final Random random = new Random(1983);

  @ParameterizedTest
  @CsvSource({
    "ki4815, KI4815",
    "' KI4815\n', KI4815",
    "KI4815<<<, KI4815",
    "KI4815<<<<<<, KI4815",
    "KI 4815, KI<4815",
    "KI-4815, KI<4815",
    "KI \u2013 4815, KI<4815",
    "KI/48.15, KI<48<15",
    "KI < 4815, KI<4815",
    "KI\u00AB4815, KI<<4815",
    "K\u0131\u200B4815, KI4815",
    "\uFF2B\uFF49\uFF14, KI4",
    "481-516-234-2, 481<516<234<2"
  })
  void aTypedNumberBecomesTheZonesNumber(String typed, String printed) {
    assertEquals(
        new InventedZone(printed, "830214", "310930", false).information(),
        secret(Password.mrz(typed, "830214", "310930")));
  }

  @ParameterizedTest
  @CsvSource({
    "'', empty",
    "<<<, empty",
    "' - ', empty",
    "KI#4815, position 3",
    "\u041A4815, position 1",
    "481516234248151623424815, too long"
  })
  void refusesWhatCannotBeANumber(String typed, String cause) {
    assertRefused(() -> Password.mrz(typed, "830214", "310930"), "document number", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "830214",
        "19830214",
        "14021983",
        "1983-02-14",
        "1983/2/14",
        "1983.02.14",
        "1983. 2. 14.",
        "14.02.1983",
        "14. 2. 83",
        "14/02/1983",
        "2/14/1983",
        "14-02-83",
        "83 02 14",
        "14 FEB 1983",
        "14feb83",
        "14-Feb-83",
        "14 FEB/F\u00C9V 1983",
        "14 FEB /FEV 83",
        "14 fe\u0301vr. 1983",
        "14 \u0424\u0415\u0412/FEB 1983",
        "14 2\u6708/FEB 1983",
        "1983\u5E742\u670814\u65E5",
        "February 14th, 1983",
        "14 de febrero de 1983",
        "1983 Feb 14",
        "\uFEFF 1983\u201102\u201114\r\n",
        "\u200E14.\u200E02.\u200E19\u200B83"
      })
  void readsOneDateInManyForms(String typed) {
    assertEquals("830214", birth(typed));
    assertEquals("830214", expiry(typed));
  }

  @ParameterizedTest
  @CsvSource({
    "03.04.1983, 830403",
    "03.04.05, 050403",
    "04/04/1983, 830404",
    "1983-03-04, 830304",
    "000229, 000229",
    "29.02.2000, 000229",
    "1 JUL/JUI 83, 830701",
    "1 JUI/JUN 83, 830601",
    "XX XXX 1983, 83<<<<",
    "XX FEB 1983, 8302<<",
    "xx.02.1983, 8302<<",
    "1983-XX-XX, 83<<<<",
    "8302XX, 8302<<"
  })
  void readsEdgeCases(String typed, String expected) {
    assertEquals(expected, birth(typed));
  }

  @Test
  void readsWhatJavaTimeWrites() {
    List<String> patterns =
        List.of(
            "uuMMdd",
            "uuuuMMdd",
            "uuuu-MM-dd",
            "d.M.uuuu",
            "dd.MM.uu",
            "dd MMM uu",
            "d MMMM uuuu",
            "MMM d, uuuu");
    List<Locale> locales =
        List.of(Locale.US, Locale.FRANCE, Locale.GERMANY, Locale.forLanguageTag("es"));
    for (int run = 0; run < 500; run++) {
      LocalDate date = InventedZone.date(random);
      for (String pattern : patterns) {
        String typed = date.format(DateTimeFormatter.ofPattern(pattern, locales.get(run % 4)));
        assertEquals(date.format(InventedZone.YYMMDD), birth(typed), typed);
      }
      assertEquals(date.format(InventedZone.YYMMDD), expiry(fullWidth(date.toString())));
    }
  }

  @Test
  void takesASlashDateOnlyIfItHasOneReading() {
    LocalDate.of(1984, 1, 1)
        .datesUntil(LocalDate.of(1985, 1, 1))
        .forEach(
            date -> {
              for (String pattern : List.of("dd/MM/uuuu", "M/d/uuuu", "dd-MM-uuuu", "ddMMuuuu")) {
                String typed = date.format(DateTimeFormatter.ofPattern(pattern));
                if (date.getDayOfMonth() > 12 || date.getDayOfMonth() == date.getMonthValue()) {
                  assertEquals(date.format(InventedZone.YYMMDD), birth(typed), typed);
                } else {
                  assertRefused(() -> birth(typed), "birth date", "ambiguous");
                }
              }
            });
  }

  @ParameterizedTest
  @CsvSource({
    "'', empty",
    "03/04/1983, ambiguous",
    "14/02/21, ambiguous",
    "830229, calendar",
    "1900-02-29, calendar",
    "831301, calendar",
    "830014, calendar",
    "31.04.1983, calendar",
    "02.14.1983, calendar",
    "0 FEB 1983, calendar",
    "14.02.2526, calendar",
    "14.02.983, calendar",
    "8302<4, calendar",
    "14 X 1983, calendar",
    "14 JUI 1983, one month",
    "14 FEB/MAR 1983, one month",
    "14 3 FEB 1983, one month",
    "14 FOO 1983, known form",
    "83O214, known form",
    "8302147, known form",
    "FEB 1983, known form",
    "1983-02, known form",
    "1983-02-14T00:00:00Z, known form"
  })
  void refusesADateAndNamesItsField(String typed, String cause) {
    assertRefused(() -> birth(typed), "birth date", cause);
    assertRefused(() -> expiry(typed), "expiry date", cause);
  }

  @Test
  void anExpiryDateIsWholeOrAbsent() {
    assertEquals("<<<<<<", expiry("<<<<<<"));
    assertRefused(() -> expiry("3109<<"), "expiry date");
    assertRefused(() -> expiry("310900"), "expiry date");
  }

  @Test
  void anyTextGivesADateOrARefusalAndNothingElse() {
    String[] parts = {
      "1",
      "02",
      "14",
      "1983",
      "99999999999",
      "<<",
      "X",
      ".",
      "/",
      " ",
      "FEB",
      "JUI",
      "\u00E9",
      "\u200B"
    };
    int read = 0;
    for (int run = 0; run < 50_000; run++) {
      StringBuilder typed = new StringBuilder();
      for (int n = random.nextInt(7); n > 0; n--) {
        typed.append(parts[random.nextInt(parts.length)]);
      }
      try {
        assertTrue(birth(typed.toString()).matches("(\\d\\d|<<){3}"), typed::toString);
        read++;
      } catch (IllegalArgumentException e) {
        assertTrue(e.getMessage().startsWith("The birth date"), e.getMessage());
      }
    }
    assertTrue(read > 0);
  }

  private static String birth(String typed) {
    return secret(Password.mrz("K1", typed, "310930")).substring(10, 16);
  }

  private static String expiry(String typed) {
    return secret(Password.mrz("K1", "830214", typed)).substring(17, 23);
  }
}
