package eid.pace.eac;

import eid.pace.CardTransport;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.friend.Core;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The server's half of one read: it has the private key, and alone sees the card's data. {@link
 * EidReader#serve} starts it. Call {@link #offer}, {@link #sign} and {@link #read} in turn, from
 * any thread, and close it if the client goes away.
 *
 * <p>It trusts nothing that the client sends. How the messages travel is up to the caller.
 */
public final class EidServer implements Closeable {
  /** The x-coordinate on P-521. More could smuggle a second message under our signature. */
  private static final int MAX_ID_LENGTH = 66;

  private final EidSession session;
  private final TerminalCredentials credentials;
  private final EidOffer offer;
  private EidSession.@Nullable Chip chip;
  private boolean maySign = true;

  EidServer(EidSession session, TerminalCredentials credentials, EidRequest request)
      throws EacException {
    CertificateDescription description = credentials.description();
    if (description == null) {
      throw new EacException(
          Reason.WRONG_DESCRIPTION, "a client needs the description, and none was given");
    }
    this.session = session;
    this.credentials = credentials;
    this.offer =
        new EidOffer(
            credentials.chain().certificates(),
            description,
            request.requiredRights(),
            request.optionalRights(),
            session.questions.encoded());
  }

  /** The first message for the client. */
  public EidOffer offer() {
    return offer;
  }

  /**
   * Signs the card's challenge.
   *
   * @throws IllegalStateException if it was called before, or the server is closed
   */
  public synchronized TerminalProof sign(CardChallenge challenge) throws EacException {
    if (!maySign) {
      throw new IllegalStateException("a server signs once: start another with EidReader.serve");
    }
    maySign = false;
    offer.checkGranted(challenge.grantedRights());
    byte[] id = challenge.idPicc();
    if (id.length == 0
        || id.length > MAX_ID_LENGTH
        || challenge.challenge().length != TerminalAuthentication.CHALLENGE_LENGTH) {
      throw new EacException(
          Reason.MALFORMED, "the client's ID_PICC or challenge has an impossible length");
    }
    if (!challenge.trustPoints().isEmpty()) {
      CertificatePath.after(checked(challenge.trustPoints()), offer.certificates());
    }
    EidSession.Chip met = session.meet(challenge.cardAccess(), challenge.grantedRights());
    try {
      byte[] signature =
          credentials.sign(
              TerminalAuthentication.message(
                  id, challenge.challenge(), met.compressedKey(), offer.auxiliaryData()));
      chip = met;
      return new TerminalProof(Collections.emptyList(), met.publicKey(), signature);
    } finally {
      if (chip == null) {
        met.close();
      }
    }
  }

  /**
   * Verifies EF.CardSecurity and the chip's proof, reads the card, and closes this server.
   *
   * @param relay carries each command to {@link EidClient#transmit}, and the answer back
   * @throws IllegalStateException unless {@link #sign} has succeeded, and nothing has followed it
   */
  public EidResult read(ChipProof proof, CardTransport relay) throws IOException {
    try (EidSession.Chip met = take()) {
      if (met == null) {
        throw new IllegalStateException("a server reads once, after it has signed");
      }
      return met.read(
          proof.cardSecurity(),
          run -> Core.get().finishChipAuthentication(run, proof.nonce(), proof.token(), relay));
    }
  }

  /** Wipes the ephemeral key. A read that is under way goes on. */
  @Override
  public void close() {
    EidSession.Chip met = take();
    if (met != null) {
      met.close();
    }
  }

  /** They may end up in a message, and so in the server's log. */
  private static List<String> checked(List<String> trustPoints) throws EacException {
    if (trustPoints.size() > 2) {
      throw new EacException(Reason.MALFORMED, "the client names more than two trust points");
    }
    byte[][] references = new byte[trustPoints.size()][];
    for (int i = 0; i < references.length; i++) {
      references[i] = trustPoints.get(i).getBytes(StandardCharsets.ISO_8859_1);
    }
    return CertificatePath.trustPoints(references);
  }

  private synchronized EidSession.@Nullable Chip take() {
    EidSession.Chip met = chip;
    chip = null;
    maySign = false;
    return met;
  }
}
