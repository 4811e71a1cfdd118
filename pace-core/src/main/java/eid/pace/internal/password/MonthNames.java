package eid.pace.internal.password;

/** Months in the three languages that Doc 9303 allows for them, and in German. */
final class MonthNames {
  /** Bit m is set for month m. */
  static final int ANY = 0x1FFE;

  private static final int SHORTEST = 3;

  private static final String[] NAMES = {
    " JANUARY JANVIER ENERO JANNER",
    " FEBRUARY FEVRIER FEBRERO",
    " MARCH MARS MARZO MAERZ MRZ",
    " APRIL AVRIL ABRIL",
    " MAYO MAI",
    " JUNE JUIN JUNIO",
    " JULY JUILLET JULIO",
    " AUGUST AOUT AGOSTO",
    " SEPTEMBER SEPTEMBRE SEPTIEMBRE",
    " OCTOBER OCTOBRE OCTUBRE OKTOBER",
    " NOVEMBER NOVEMBRE NOVIEMBRE",
    " DECEMBER DECEMBRE DICIEMBRE DEZEMBER"
  };

  /** The accented letters of those names, in both cases, and what stands for each in NAMES. */
  private static final String ACCENTED = "\u00C4\u00E4\u00C9\u00E9\u00DB\u00FB";

  private static final String PLAIN = "AAEEUU";

  private MonthNames() {}

  /**
   * The months that a word names or abbreviates, as bits: JUI gives June and July. A word that is
   * not known rules out nothing, for it may be the other half of a bilingual date.
   */
  static int matching(char[] text, int start, int end) {
    StringBuffer word = new StringBuffer(" ");
    for (int i = start; i < end; i++) {
      int accent = ACCENTED.indexOf(text[i]);
      boolean combiningMark = text[i] >= '\u0300' && text[i] <= '\u036F';
      if (!combiningMark) {
        word.append(accent < 0 ? text[i] : PLAIN.charAt(accent));
      }
    }
    String prefix = word.toString();
    int months = 0;
    for (int i = 0; i < NAMES.length && prefix.length() > SHORTEST; i++) {
      months |= NAMES[i].indexOf(prefix) < 0 ? 0 : 2 << i;
    }
    return months == 0 ? ANY : months;
  }
}
