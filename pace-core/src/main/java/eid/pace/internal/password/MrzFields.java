package eid.pace.internal.password;

import eid.pace.internal.util.Bytes;

/** Builds the MRZ information from three typed fields. */
public final class MrzFields {
  /** TD1 has the most room: the field, and 15 places of optional data less the check digit. */
  private static final int MAX_NUMBER = MrzInformation.NUMBER_FIELD + 14;

  private MrzFields() {}

  /** The MRZ information in ASCII, with check digits computed here. */
  public static byte[] information(String documentNumber, String birthDate, String expiryDate) {
    byte[][] fields = new byte[3][];
    try {
      fields[0] = number(documentNumber);
      fields[1] = TypedDate.birth(birthDate);
      fields[2] = TypedDate.expiry(expiryDate);
      byte[] information = new byte[fields[0].length + MrzInformation.TAIL_LENGTH];
      for (int i = 0, at = 0; i < fields.length; i++) {
        int length = fields[i].length;
        System.arraycopy(fields[i], 0, information, at, length);
        information[at + length] = MrzInformation.checkDigit(fields[i], 0, length);
        at += length + 1;
      }
      return information;
    } finally {
      for (int i = 0; i < fields.length; i++) {
        Bytes.wipe(fields[i]);
      }
    }
  }

  /**
   * Doc 9303 puts a filler for a space or special character in a number. A run of them, as in "AB -
   * 12", is one gap; fillers that are typed as such all count.
   */
  private static byte[] number(String typed) {
    char[] chars = Input.folded(MrzInformation.NUMBER, typed);
    byte[] number = new byte[MAX_NUMBER];
    try {
      for (int i = 0; i < number.length; i++) {
        number[i] = Input.FILLER;
      }
      int length = 0;
      int fillers = 0;
      boolean gap = false;
      for (int i = 0; i < chars.length; i++) {
        char c = chars[i];
        if (Input.isDigit(c) || Input.isLetter(c)) {
          length += gap && fillers == 0 ? 1 : fillers;
          if (length >= MAX_NUMBER) {
            throw refusal("is too long: a zone holds at most " + MAX_NUMBER + " characters of it");
          }
          number[length++] = (byte) c;
          fillers = 0;
          gap = false;
        } else if (Input.fillers(c) > 0) {
          fillers += Input.fillers(c);
        } else if (" \n-./".indexOf(c) >= 0) {
          gap = length > 0;
        } else if (c != Input.INVISIBLE) {
          throw refusal("has a character other than A to Z, 0 to 9 or < at position " + (i + 1));
        }
      }
      if (length == 0) {
        throw refusal("is empty");
      }
      return Bytes.slice(number, 0, Math.max(length, MrzInformation.NUMBER_FIELD));
    } finally {
      Input.wipe(chars);
      Bytes.wipe(number);
    }
  }

  private static IllegalArgumentException refusal(String cause) {
    return Input.refusal(MrzInformation.NUMBER, cause);
  }
}
