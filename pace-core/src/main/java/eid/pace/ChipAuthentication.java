package eid.pace;

import eid.pace.internal.util.Bytes;

/**
 * The result of Chip Authentication Mapping: the chip holds the private key to a public key in its
 * EF.CardSecurity.
 *
 * <p><b>The signature of EF.CardSecurity has not been verified.</b> A clone can present a file with
 * a key of its own. The chip is shown to be genuine only once the caller has verified {@link
 * #unverifiedCardSecurity} against the issuer's certificate (Passive Authentication).
 */
public final class ChipAuthentication {
  private final byte[] cardSecurity;
  private final byte[] publicKey;

  ChipAuthentication(byte[] cardSecurity, byte[] publicKey) {
    this.cardSecurity = cardSecurity;
    this.publicKey = publicKey;
  }

  /** EF.CardSecurity as the card sent it: a CMS SignedData whose signature nobody has checked. */
  public byte[] unverifiedCardSecurity() {
    return Bytes.copy(cardSecurity);
  }

  /** The key from that file which the chip has proved to hold, as 04 || x || y. */
  public byte[] unverifiedPublicKey() {
    return Bytes.copy(publicKey);
  }

  public String toString() {
    return "The chip holds the key in EF.CardSecurity."
        + " The signature of that file has not been verified.";
  }
}
