package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/** Turns a typed CAN, PIN, PUK or custom password into the ASCII bytes that enter the key. */
public final class Codes {
  private static final int MIN_DIGITS = 4;
  private static final int MAX_DIGITS = 16;
  private static final int MAX_PRINTABLE = 64;

  private Codes() {}

  /** Like {@link #digits(String, char[])}, for a code that is printed on the card. */
  public static byte[] digits(String field, String typed) {
    Input.checkSize(field, typed == null ? -1 : typed.length());
    char[] chars = typed.toCharArray();
    try {
      return digits(field, chars);
    } finally {
      Input.wipe(chars);
    }
  }

  /** The digits, without the blanks and hyphens that group them. */
  public static byte[] digits(String field, char[] typed) {
    Input.checkSize(field, typed == null ? -1 : typed.length);
    byte[] digits = new byte[typed.length];
    try {
      int count = 0;
      int beforeBreak = 0;
      for (int i = 0; i < typed.length; i++) {
        char c = Input.fold(typed[i]);
        if (Input.isDigit(c)) {
          digits[count++] = (byte) c;
        } else if (!Input.isBlank(c) && (c != '-' || count == 0)) {
          throw Input.refusal(field, "holds a character that is not a digit");
        } else if ((c == '\n' || typed[i] == '\t') && beforeBreak < MIN_DIGITS) {
          beforeBreak = count;
        }
      }
      if (beforeBreak >= MIN_DIGITS && count - beforeBreak >= MIN_DIGITS) {
        throw Input.refusal(field, "looks like two codes: a tab or a line end splits its digits");
      }
      if (count == 0) {
        throw Input.refusal(field, "is empty");
      }
      if (count < MIN_DIGITS || count > MAX_DIGITS) {
        String cause = count < MIN_DIGITS ? "is too short" : "is too long";
        throw Input.refusal(
            field, cause + ": it needs " + MIN_DIGITS + " to " + MAX_DIGITS + " digits");
      }
      return Bytes.slice(digits, 0, count);
    } finally {
      Bytes.wipe(digits);
    }
  }

  /** The characters exactly as they are. */
  public static byte[] printable(String field, char[] typed) {
    Input.checkSize(field, typed == null ? -1 : typed.length);
    if (typed.length == 0) {
      throw Input.refusal(field, "is empty");
    }
    if (typed.length > MAX_PRINTABLE) {
      throw Input.refusal(field, "is too long: the limit is " + MAX_PRINTABLE + " characters");
    }
    byte[] ascii = new byte[typed.length];
    for (int i = 0; i < ascii.length; i++) {
      if (typed[i] < ' ' || typed[i] > '~') {
        Bytes.wipe(ascii);
        throw Input.refusal(field, "holds a character that is not printable ASCII");
      }
      ascii[i] = (byte) typed[i];
    }
    return ascii;
  }
}
