package eid.pace.cli.internal.document;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The machine-readable zone in DG1 (ICAO Doc 9303 parts 4 to 6). Its fields hold whatever
 * characters the card chose, and no check digit is verified.
 */
public final class Zone {
  private static final int NUMBER_LENGTH = 9;
  private static final int DATE_LENGTH = 6;
  private static final int STATE_LENGTH = 3;
  private static final char FILLER = '<';

  private record Span(int start, int end) {}

  /** Offsets in the joined lines. Sex and expiry date follow the birth date in every format. */
  private record Layout(
      String name,
      int lines,
      int width,
      int number,
      int birth,
      int nationality,
      Span names,
      Span optional,
      Span moreOptional) {}

  private static final Span NONE = new Span(0, 0);
  private static final List<Layout> LAYOUTS =
      List.of(
          new Layout("TD1", 3, 30, 5, 30, 45, new Span(60, 90), new Span(15, 30), new Span(48, 59)),
          new Layout("TD2", 2, 36, 36, 49, 46, new Span(5, 36), new Span(64, 71), NONE),
          new Layout("TD3", 2, 44, 44, 57, 54, new Span(5, 44), new Span(72, 86), NONE));

  private final String text;
  private final Layout layout;

  private Zone(String text, Layout layout) {
    this.text = text;
    this.layout = layout;
  }

  public static Zone parse(byte[] dg1) throws MalformedFileException {
    DataObject zone = DataObject.ofFile("DG1", dg1).child(0x61).child(0x5F1F);
    int length = zone.value().remaining();
    for (Layout layout : LAYOUTS) {
      if (layout.lines() * layout.width() == length) {
        return new Zone(zone.text(), layout);
      }
    }
    throw zone.malformed("its zone has " + length + " characters, not 72, 88 or 90");
  }

  public String format() {
    return layout.name();
  }

  public List<String> lines() {
    return IntStream.range(0, layout.lines())
        .mapToObj(line -> at(line * layout.width(), layout.width()))
        .toList();
  }

  public String code() {
    return words(at(0, 2));
  }

  public String issuer() {
    return words(at(2, STATE_LENGTH));
  }

  public String number() {
    String overflow = numberOverflow();
    String rest = overflow.isEmpty() ? "" : overflow.substring(0, overflow.length() - 1);
    return words(at(layout.number(), NUMBER_LENGTH) + rest);
  }

  public String surname() {
    return words(names()[0]);
  }

  public String givenNames() {
    String[] names = names();
    return names.length == 1 ? "" : words(names[1]);
  }

  public String nationality() {
    return words(at(layout.nationality(), STATE_LENGTH));
  }

  /** YYMMDD, with fillers for what is unknown. The zone does not give the century. */
  public String birthDate() {
    return at(layout.birth(), DATE_LENGTH);
  }

  public String sex() {
    return words(at(layout.birth() + DATE_LENGTH + 1, 1));
  }

  public String expiryDate() {
    return at(layout.birth() + DATE_LENGTH + 2, DATE_LENGTH);
  }

  public String optionalData() {
    return words(
        at(layout.optional()).substring(numberOverflow().length())
            + FILLER
            + at(layout.moreOptional()));
  }

  /** A long number has a filler for a check digit; its rest and digit open the optional data. */
  private String numberOverflow() {
    if (text.charAt(layout.number() + NUMBER_LENGTH) != FILLER) {
      return "";
    }
    return at(layout.optional()).split("<", 2)[0];
  }

  private String[] names() {
    return at(layout.names()).split("<<", 2);
  }

  private String at(Span span) {
    return text.substring(span.start(), span.end());
  }

  private String at(int start, int length) {
    return text.substring(start, start + length);
  }

  private static String words(String field) {
    return field.replaceAll("^<+|<+\\z", "").replaceAll("<+", " ");
  }
}
