package eid.pace.eac;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The second message, from client to server: what the server has to sign. Immutable. It has the
 * contents of EAC1OutputType in TR-03112 part 7.
 */
public final class CardChallenge {
  private final Rights grantedRights;
  private final List<String> trustPoints;
  private final byte[] cardAccess;
  private final byte[] idPicc;
  private final byte[] challenge;

  /** Rebuilds the message from its parts. Whoever receives it checks them. */
  public CardChallenge(
      Rights grantedRights,
      List<String> trustPoints,
      byte[] cardAccess,
      byte[] idPicc,
      byte[] challenge) {
    this.grantedRights = grantedRights;
    this.trustPoints = Collections.unmodifiableList(new ArrayList<>(trustPoints));
    this.cardAccess = cardAccess.clone();
    this.idPicc = idPicc.clone();
    this.challenge = challenge.clone();
  }

  /** The rights that PACE was run with. */
  public Rights grantedRights() {
    return grantedRights;
  }

  /**
   * The CVCAs that the card trusts, the newest first. It may be empty if the offer had enough
   * links.
   */
  public List<String> trustPoints() {
    return trustPoints;
  }

  /** The file EF.CardAccess. */
  public byte[] cardAccess() {
    return cardAccess.clone();
  }

  /** ID_PICC, which ties the signature to the client's PACE channel. */
  public byte[] idPicc() {
    return idPicc.clone();
  }

  /** The card's eight random bytes. */
  public byte[] challenge() {
    return challenge.clone();
  }
}
