package eid.pace.eac;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A place of birth or residence: an address in parts, or else a text. Immutable. */
public final class Place {
  /** Which getters have a value. */
  public enum Kind {
    /** The parts, of which at least the city and the country. */
    STRUCTURED,
    /** {@link #text} names the place. */
    FREE_TEXT,
    /** There is no such place, and {@link #text} says so, as for a holder who lives abroad. */
    NONE
  }

  private static final int STREET = 0;
  private static final int CITY = 1;
  private static final int STATE = 2;
  private static final int COUNTRY = 3;
  private static final int POSTAL_CODE = 4;
  static final int PARTS = 5;

  private final Kind kind;

  /** In the order of their tags. */
  private final @Nullable String[] parts;

  private final String text;

  Place(@Nullable String[] parts) {
    this.kind = Kind.STRUCTURED;
    this.parts = parts;
    String town = joined(" ", parts[POSTAL_CODE], parts[CITY]);
    this.text = joined(", ", parts[STREET], town, parts[STATE], parts[COUNTRY]);
  }

  Place(Kind kind, String text) {
    this.kind = kind;
    this.parts = new String[PARTS];
    this.text = text;
  }

  public Kind kind() {
    return kind;
  }

  /** The card's text, or the parts in one line. */
  public String text() {
    return text;
  }

  public @Nullable String street() {
    return parts[STREET];
  }

  public @Nullable String postalCode() {
    return parts[POSTAL_CODE];
  }

  public @Nullable String city() {
    return parts[CITY];
  }

  /** A state or region within the country. */
  public @Nullable String state() {
    return parts[STATE];
  }

  /** ICAO's code of three letters, or D for Germany. */
  public @Nullable String country() {
    return parts[COUNTRY];
  }

  private static String joined(String separator, @Nullable String... texts) {
    StringBuilder line = new StringBuilder();
    for (String text : texts) {
      if (text != null && !text.isEmpty()) {
        line.append(line.length() == 0 ? "" : separator).append(text);
      }
    }
    return line.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place
        && ((Place) other).kind == kind
        && ((Place) other).text.equals(text)
        && Arrays.equals(((Place) other).parts, parts);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
