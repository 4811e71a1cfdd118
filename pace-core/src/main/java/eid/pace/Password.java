package eid.pace;

import eid.pace.internal.friend.PasswordEntry;
import eid.pace.internal.password.Codes;
import eid.pace.internal.password.MrzFields;
import eid.pace.internal.password.MrzZone;
import eid.pace.internal.util.Bytes;

/**
 * A well-formed PACE password. It is reusable and thread-safe, and never changes until it is
 * destroyed.
 *
 * <p>Input that cannot be right, null included, is an {@link IllegalArgumentException} whose
 * message names the field and the cause, and holds no part of the secret. A {@code char[]} is
 * copied and never passes through a String; wiping the original is up to the caller.
 */
public final class Password {
  // BSI TR-03110 part 3: the password references of MSE:Set AT.
  private static final int MRZ = 1;
  static final int CAN = 2;
  static final int PIN = 3;
  static final int PUK = 4;

  static final String PIN_KIND = "PIN";
  static final String PUK_KIND = "PUK";
  private static final String MRZ_KIND = "MRZ";

  private final int reference;
  private final String kind;
  private final byte[] secret;
  private boolean destroyed;

  /** Null unless a reader runs the handshake. It is set before the password is handed out. */
  PasswordEntry entry;

  Password(int reference, String kind, byte[] secret) {
    this.reference = reference;
    this.kind = kind;
    this.secret = secret;
  }

  /** The card access number: 4 to 16 digits. Spaces and hyphens between groups are dropped. */
  public static Password can(String can) {
    return new Password(CAN, "CAN", Codes.digits("CAN", can));
  }

  /**
   * The holder's PIN or transport PIN: 4 to 16 digits. Spaces and hyphens are dropped. A tab or a
   * line end with four or more digits on each side is refused, here and in a CAN or PUK: that may
   * be two codes, and joining them would cost a try.
   */
  public static Password pin(char[] pin) {
    return new Password(PIN, PIN_KIND, Codes.digits(PIN_KIND, pin));
  }

  /** The key that unblocks the PIN: 4 to 16 digits. Spaces and hyphens are dropped. */
  public static Password puk(char[] puk) {
    return new Password(PUK, PUK_KIND, Codes.digits(PUK_KIND, puk));
  }

  /**
   * The whole machine-readable zone of a card, passport or visa (TD1, TD2, TD3), as scanned or
   * pasted. Case, white space and line breaks do not matter. The check digits of the document
   * number, birth date and expiry date must be right; the others do not enter the key. Only the
   * lines that hold these three need to be given, or to be read correctly.
   */
  public static Password mrz(String wholeZone) {
    return new Password(MRZ, MRZ_KIND, MrzZone.information(wholeZone));
  }

  /**
   * The three fields of the zone that enter the key, without check digits.
   *
   * @param documentNumber in either case; a space, hyphen, dot or slash inside it becomes {@code <}
   * @param birthDate such as {@code 830214}, {@code 1983-02-14}, {@code 14.02.1983} or {@code 14
   *     FEB 1983}; a date with two readings, such as {@code 03/04/1983}, is refused
   * @param expiryDate in the same forms
   */
  public static Password mrz(String documentNumber, String birthDate, String expiryDate) {
    return new Password(
        MRZ, MRZ_KIND, MrzFields.information(documentNumber, birthDate, expiryDate));
  }

  /**
   * A password under any reference, used exactly as given: nothing is dropped or hashed.
   *
   * @param reference the byte that MSE:Set AT sends, 0 to 255
   * @param secret 1 to 64 printable ASCII characters
   */
  public static Password custom(int reference, char[] secret) {
    if (reference < 0 || reference > 0xFF) {
      throw new IllegalArgumentException("The password reference must be 0 to 255");
    }
    String kind = "password " + Bytes.toHex(reference, 2);
    return new Password(reference, kind, Codes.printable(kind, secret));
  }

  /** The byte that names this password to the card: 1 MRZ, 2 CAN, 3 PIN, 4 PUK, or a custom one. */
  public int reference() {
    return reference;
  }

  /**
   * Overwrites the secret. Starting PACE with this password is then an {@link
   * IllegalArgumentException}; channels that are already open are not affected.
   */
  public void destroy() {
    synchronized (secret) {
      destroyed = true;
      Bytes.wipe(secret);
    }
  }

  /** Names the kind of password, and nothing else. */
  public String toString() {
    return kind;
  }

  /** An ASCII copy for the caller to wipe; of an MRZ, the MRZ information, still to be hashed. */
  byte[] secret() {
    synchronized (secret) {
      if (destroyed) {
        throw new IllegalArgumentException("The " + kind + " has been destroyed");
      }
      return Bytes.copy(secret);
    }
  }

  boolean isMrz() {
    return MRZ_KIND.equals(kind);
  }

  /** The MRZ and the CAN are printed on the card, and never block. */
  boolean hasRetryCounter() {
    return hasRetryCounter(reference);
  }

  static boolean hasRetryCounter(int reference) {
    return reference != MRZ && reference != CAN;
  }

  String kind() {
    return kind;
  }
}
