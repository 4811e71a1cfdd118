package eid.pace.document.internal.verify;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;

/** Joins the three letters of a state in a document to the two in its authority's certificate. */
final class States {
  /**
   * The pairs that ISO 3166 lacks: the codes of Doc 9303 part 3, section 5, and those under which
   * authorities are filed. UTO is ICAO's state for specimens.
   */
  private static final List<String> OTHER_PAIRS =
      Arrays.asList(
          "D DE", "GBD GB", "GBN GB", "GBO GB", "GBP GB", "GBS GB", "HKG CN", "MAC CN", "RKS KS",
          "RKS XK", "XKX KS", "XKX XK", "EUE EU", "UNO UN", "UNA UN", "UNK UN", "UNO ZZ", "UNA ZZ",
          "XOM XO", "XPO XP", "UTO UT");

  private States() {}

  static boolean maySignFor(String country, String state) {
    if (OTHER_PAIRS.contains(state + " " + country)) {
      return true;
    }
    try {
      return country.length() == 2 && new Locale("", country).getISO3Country().equals(state);
    } catch (MissingResourceException e) {
      return false;
    }
  }
}
