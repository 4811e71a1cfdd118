package eid.pace.internal.password;

/**
 * The layout of what ICAO Doc 9303 part 11 hashes: document number, birth date and expiry date,
 * each followed by its check digit.
 */
final class MrzInformation {
  static final String NUMBER = "document number";
  static final String BIRTH = "birth date";
  static final String EXPIRY = "expiry date";

  /** The zone's field for the number. A shorter number is filled up to it. */
  static final int NUMBER_FIELD = 9;

  static final int DATE_LENGTH = 6;

  /** Both dates and all three check digits: what follows the number. */
  static final int TAIL_LENGTH = 2 * DATE_LENGTH + 3;

  private static final byte[] WEIGHTS = {7, 3, 1};

  private MrzInformation() {}

  /** The ASCII check digit of Doc 9303 part 3, 4.9. */
  static byte checkDigit(byte[] text, int offset, int length) {
    int sum = 0;
    for (int i = 0; i < length; i++) {
      int c = text[offset + i];
      int value = Input.isLetter(c) ? c - 'A' + 10 : c - '0';
      sum += c == Input.FILLER ? 0 : value * WEIGHTS[i % 3];
    }
    return (byte) ('0' + sum % 10);
  }
}
