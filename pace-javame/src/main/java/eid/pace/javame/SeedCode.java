package eid.pace.javame;

import eid.pace.internal.util.Bytes;

/**
 * The digits that pass between the phone and {@code pace seed}. A seed is 40 random digits (132
 * bits) and 8 check digits, which tie it to one request.
 */
final class SeedCode {
  static final int LENGTH = 48;

  private static final int RANDOM_DIGITS = 40;
  private static final int REQUEST_DIGITS = 10;

  /** Holds the format's version. */
  private static final String LABEL = "PACE seed 1";

  private SeedCode() {}

  static String request(byte[] nonce) {
    return decimal(Hashes.sha256(nonce), REQUEST_DIGITS);
  }

  /**
   * The random digits in ASCII, for the caller to wipe.
   *
   * @throws IllegalArgumentException if the seed was not made for this request
   */
  static byte[] entropy(String request, char[] seed) {
    byte[] digits = digits(seed);
    byte[] entropy = Bytes.slice(digits, 0, RANDOM_DIGITS);
    byte[] check = Bytes.slice(digits, RANDOM_DIGITS, LENGTH - RANDOM_DIGITS);
    Bytes.wipe(digits);
    byte[] hash = Hashes.sha256(Ascii.bytes(LABEL + request), entropy);
    if (!Bytes.equal(check, Ascii.bytes(decimal(hash, check.length)))) {
      Bytes.wipe(entropy);
      throw new IllegalArgumentException(
          "The seed has a typing error, or was not made for the request " + request);
    }
    return entropy;
  }

  private static byte[] digits(char[] seed) {
    byte[] digits = new byte[LENGTH];
    int count = 0;
    boolean valid = seed != null;
    for (int i = 0; valid && i < seed.length; i++) {
      if (seed[i] >= '0' && seed[i] <= '9' && count < LENGTH) {
        digits[count++] = (byte) seed[i];
      } else {
        valid = seed[i] == ' ';
      }
    }
    if (!valid || count < LENGTH) {
      Bytes.wipe(digits);
      throw new IllegalArgumentException("A seed has " + LENGTH + " digits");
    }
    return digits;
  }

  /** The last decimal digits of the number in the first seven bytes. */
  private static String decimal(byte[] hash, int count) {
    long number = 0;
    for (int i = 0; i < 7; i++) {
      number = (number << 8) | (hash[i] & 0xFF);
    }
    char[] digits = new char[count];
    for (int i = count - 1; i >= 0; i--) {
      digits[i] = (char) ('0' + number % 10);
      number /= 10;
    }
    return new String(digits);
  }
}
