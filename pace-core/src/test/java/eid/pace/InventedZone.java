package eid.pace;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;

/** Prints the zones of invented documents, as an issuer would. */
record InventedZone(String number, String birth, String expiry, boolean countsFiller) {
  static final String ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  static final DateTimeFormatter YYMMDD = DateTimeFormatter.ofPattern("uuMMdd");

  static InventedZone random(Random random, int numberLength) {
    StringBuilder number = new StringBuilder();
    while (number.length() < numberLength) {
      number.append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
    }
    return new InventedZone(
        number.toString(), date(random).format(YYMMDD), date(random).format(YYMMDD), false);
  }

  static LocalDate date(Random random) {
    return LocalDate.of(1900, 1, 1).plusDays(random.nextInt(55_000));
  }

  String information() {
    return fill(number, 9) + numberCheck() + checked(birth) + checked(expiry);
  }

  List<String> td1() {
    return List.of(
        fill("IDUTO" + numberField() + overflow(), 30),
        fill(checked(birth) + "F" + checked(expiry) + "UTO", 29) + "0",
        fill("QUILL<<IRIS<MAY", 30));
  }

  List<String> td2() {
    return twoLines("I<", 36);
  }

  List<String> td3() {
    return twoLines("P<", 44);
  }

  /** The composite check digit is always 0, so mostly wrong: it does not enter the key. */
  List<String> twoLines(String code, int width) {
    String data = numberField() + "UTO" + checked(birth) + "F" + checked(expiry) + overflow();
    return List.of(fill(code + "UTOQUILL<<IRIS<MAY", width), fill(data, width - 1) + "0");
  }

  private String numberField() {
    return number.length() > 9 ? number.substring(0, 9) + "<" : fill(number, 9) + numberCheck();
  }

  private String overflow() {
    return number.length() > 9 ? number.substring(9) + numberCheck() : "";
  }

  private int numberCheck() {
    return check(countsFiller ? numberField() + number.substring(9) : number);
  }

  private static String checked(String date) {
    return date + check(date);
  }

  private static int check(String text) {
    int sum = 0;
    for (int i = 0; i < text.length(); i++) {
      sum += Math.max(0, ALPHABET.indexOf(text.charAt(i))) * ("731".charAt(i % 3) - '0');
    }
    return sum % 10;
  }

  private static String fill(String text, int width) {
    return text + "<".repeat(Math.max(0, width - text.length()));
  }
}
