package eid.pace.sim;

/** A machine readable zone (ICAO 9303, parts 4 to 6). The built-in holder is invented. */
final class Mrz {
  static final String DOCUMENT_NUMBER = "ZX4K71M05";

  private static final String NAME = "QUILLFEATHER<<ODALYS<WREN";
  private static final String BIRTH = "870314";
  private static final String EXPIRY = "350926";
  private static final int NUMBER_WIDTH = 9;
  private static final int TD1 = 90;
  private static final int TD2 = 72;
  private static final int TD3 = 88;

  /** The lines, joined. */
  final String characters;

  private Mrz(String characters) {
    this.characters = characters;
  }

  /** Takes a zone as it is, wrong check digits included. */
  static Mrz parse(String zone) {
    String characters = zone.replaceAll("\\s", "");
    int length = characters.length();
    if (!characters.matches("[A-Z0-9<]*") || (length != TD1 && length != TD2 && length != TD3)) {
      throw new IllegalArgumentException(
          "An MRZ has 90, 72 or 88 characters from A-Z, 0-9 and <, apart from white space");
    }
    return new Mrz(characters);
  }

  static Mrz passport(String number) {
    String document = checked(fill(number, NUMBER_WIDTH));
    String optional = checked(fill("", 14));
    char composite = checkDigit(document + checked(BIRTH) + checked(EXPIRY) + optional);
    return new Mrz(
        fill("P<UTO" + NAME, 44)
            + document
            + "UTO"
            + checked(BIRTH)
            + "F"
            + checked(EXPIRY)
            + optional
            + composite);
  }

  /** Returns a TD1 zone. Some issuers count the filler inside a long number in its check digit. */
  static Mrz identityCard(String number, boolean countsFiller) {
    String document = checked(fill(number, NUMBER_WIDTH));
    if (number.length() > NUMBER_WIDTH) {
      String printed = number.substring(0, NUMBER_WIDTH) + "<" + number.substring(NUMBER_WIDTH);
      document = printed + checkDigit(countsFiller ? printed : number);
    }
    String upper = fill(document, 25);
    String optional = fill("", 11);
    char composite = checkDigit(upper + checked(BIRTH) + checked(EXPIRY) + optional);
    return new Mrz(
        "IDUTO"
            + upper
            + checked(BIRTH)
            + "F"
            + checked(EXPIRY)
            + "UTO"
            + optional
            + composite
            + fill(NAME, 30));
  }

  /** Returns the zone with another first letter in its name, which no check digit covers. */
  Mrz withOtherName() {
    StringBuilder changed = new StringBuilder(characters);
    int name = characters.length() == TD1 ? 60 : 5;
    changed.setCharAt(name, changed.charAt(name) == 'X' ? 'Y' : 'X');
    return new Mrz(changed.toString());
  }

  byte[] dataGroup() {
    return Der.object(0x61, Der.object(0x5F1F, Der.ascii(characters)));
  }

  String lines() {
    int width = characters.length() == TD1 ? 30 : characters.length() / 2;
    return characters.replaceAll("(.{" + width + "})(?!$)", "$1\n");
  }

  /** Returns SHA-1 of the document number and both dates, each with its printed check digit. */
  byte[] password() {
    int dates = characters.length() == TD1 ? 30 : characters.length() == TD2 ? 49 : 57;
    return Hashes.hash("SHA-1", Der.ascii(checkedNumber() + dates(dates)));
  }

  /** Returns the document number with its printed check digit. */
  String checkedNumber() {
    if (characters.length() == TD1) {
      return number(5, characters.substring(15, 30));
    }
    return characters.length() == TD2 ? number(36, characters.substring(64, 71)) : number(44, "");
  }

  private String number(int start, String optionalData) {
    int end = start + NUMBER_WIDTH;
    if (characters.charAt(end) != '<') {
      return characters.substring(start, end + 1);
    }
    return characters.substring(start, end) + optionalData.replaceFirst("<.*", "");
  }

  private String dates(int start) {
    return characters.substring(start, start + 7) + characters.substring(start + 8, start + 15);
  }

  private static String fill(String text, int width) {
    return text + "<".repeat(Math.max(0, width - text.length()));
  }

  private static String checked(String field) {
    return field + checkDigit(field);
  }

  private static char checkDigit(String field) {
    int[] weights = {7, 3, 1};
    int sum = 0;
    for (int i = 0; i < field.length(); i++) {
      sum += weights[i % 3] * (field.charAt(i) == '<' ? 0 : Character.digit(field.charAt(i), 36));
    }
    return Character.forDigit(sum % 10, 10);
  }
}
