package eid.pace.peers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.bouncycastle.crypto.digests.SHA1Digest;

/**
 * A password and the reference by which MSE:Set AT names it.
 *
 * @param text the digits; for an MRZ the document number and both dates, with their check digits
 */
public record Credential(int reference, String text) {
  private static final int MRZ_REFERENCE = 1;

  /** The MRZ of a {@link ReferenceCard} that was given no other. */
  public static final Credential MRZ = mrz("X4RTB7K21", "830214", "330531");

  /** The CAN of a {@link ReferenceCard} that was given no other. */
  public static final Credential CAN = new Credential(2, "123456");

  /** The PIN of a {@link ReferenceCard} that was given no other. */
  public static final Credential PIN = new Credential(3, "654321");

  /** The PUK of a {@link ReferenceCard} that was given no other. */
  public static final Credential PUK = new Credential(4, "9876543210");

  /** Returns the MRZ password of a document. Dates are YYMMDD. */
  public static Credential mrz(String documentNumber, String birthDate, String expiryDate) {
    StringBuilder number = new StringBuilder(documentNumber);
    while (number.length() < 9) {
      number.append('<');
    }
    StringBuilder text = new StringBuilder();
    for (String field : new String[] {number.toString(), birthDate, expiryDate}) {
      text.append(field).append(checkDigit(field));
    }
    return new Credential(MRZ_REFERENCE, text.toString());
  }

  private static int checkDigit(String field) {
    int[] weights = {7, 3, 1};
    int sum = 0;
    for (int i = 0; i < field.length(); i++) {
      char c = field.charAt(i);
      sum += weights[i % 3] * (c == '<' ? 0 : Character.digit(c, 36));
    }
    return sum % 10;
  }

  byte[] ascii() {
    return text.getBytes(US_ASCII);
  }

  /** The input of the key derivation. */
  byte[] encoded() {
    return reference == MRZ_REFERENCE ? Symmetric.hash(new SHA1Digest(), ascii()) : ascii();
  }
}
