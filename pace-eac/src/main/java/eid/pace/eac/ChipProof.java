package eid.pace.eac;

/**
 * The fourth message, from client to server: the card's answer in Chip Authentication. Immutable.
 * It has the contents of EAC2OutputType in TR-03112 part 7.
 */
public final class ChipProof {
  private final byte[] cardSecurity;
  private final byte[] nonce;
  private final byte[] token;

  /** Rebuilds the message from its parts. Whoever receives it checks them. */
  public ChipProof(byte[] cardSecurity, byte[] nonce, byte[] token) {
    this.cardSecurity = cardSecurity.clone();
    this.nonce = nonce.clone();
    this.token = token.clone();
  }

  /** The file EF.CardSecurity. */
  public byte[] cardSecurity() {
    return cardSecurity.clone();
  }

  /** The card's share in the new session keys. */
  public byte[] nonce() {
    return nonce.clone();
  }

  /** The card's proof that it has those keys. */
  public byte[] token() {
    return token.clone();
  }
}
