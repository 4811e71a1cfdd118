package eid.pace.eac;

import eid.pace.CardNotAuthenticException;
import eid.pace.CardRefusedException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.SecureChannel;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.document.internal.Friend;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.verify.Finding;
import eid.pace.document.internal.verify.Report;
import eid.pace.eac.EacException.Reason;
import eid.pace.internal.agreement.EphemeralKey;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import eid.pace.internal.iso7816.BadDataException;
import java.util.Date;

/**
 * The terminal's side of one read of the eID application, whether the card is here or at a client:
 * it holds the ephemeral key, decides whether to trust the chip, and forms the verdict.
 */
final class EidSession {
  /** Gets the chip's answer to a run, and gives the channel under the new keys. */
  interface Exchange {
    SecureChannel finish(ChipAuthenticationRun run) throws PaceException;
  }

  private static final String CHIP_AUTHENTICATION = "chip-authentication";

  final Questions questions;

  private final PaceTerminal terminal;
  private final TrustStore trust;
  private final TerminalCredentials credentials;
  private final EidRequest request;
  private final Date now;

  /** Refuses whatever can be refused without a card. */
  EidSession(
      PaceTerminal terminal,
      TrustStore trust,
      TerminalCredentials credentials,
      EidRequest request,
      Date now)
      throws EacException {
    credentials.chain().checkValidAt(now);
    credentials.chain().effectiveRights().require(request.rights(), "the terminal's chain");
    if (request.rights().contains(Right.PSEUDONYM) && credentials.pseudonymSector == null) {
      throw new EacException(
          Reason.WRONG_SECTOR_KEY, "a pseudonym needs the sector key, and none was given");
    }
    this.terminal = terminal;
    this.trust = trust;
    this.credentials = credentials;
    this.request = request;
    this.now = now;
    this.questions = request.questionsAt(now);
  }

  /** Draws the ephemeral key for a card. */
  Chip meet(byte[] cardAccess, Rights granted) throws EacException {
    return new Chip(cardAccess, granted);
  }

  /** The part that depends on the card. Closing it wipes the ephemeral key. */
  final class Chip implements AutoCloseable {
    private final byte[] cardAccess;
    private final Rights granted;
    private final ChipOffer offer;
    private final EphemeralKey key;
    private final Answers answers;

    private Chip(byte[] cardAccess, Rights granted) throws EacException {
      this.cardAccess = cardAccess;
      this.granted = granted;
      this.offer = ChipOffer.in(cardAccess);
      this.key = Core.get().newEphemeralKey(terminal, offer.group);
      this.answers =
          new Answers(request.rights(), granted, questions, credentials.revocationSector != null);
    }

    byte[] publicKey() {
      return key.publicKey();
    }

    byte[] compressedKey() {
      return offer.compress(key.publicKey());
    }

    EidResult withoutCardSecurity(String reason) {
      return result(Report.of(Finding.incomplete("card-security", reason)));
    }

    /**
     * Verifies EF.CardSecurity, has the chip prove the key in it, and reads. A file that is only
     * from an unknown or expired issuer lowers the verdict, but does not stop the read.
     */
    EidResult read(byte[] cardSecurity, Exchange exchange) throws PaceException, EacException {
      Report report = Friend.get().verifyCardSecurity(cardSecurity, cardAccess, trust, now);
      if (hasFailed(report)) {
        return result(report);
      }
      SignedInfos signed;
      SecureChannel channel;
      try {
        SecurityInfos infos = SecurityInfos.ofCardSecurity(cardSecurity);
        signed = new SignedInfos(infos.encoded());
        byte[] chipKey = offer.signedIn(infos).publicKey();
        channel =
            exchange.finish(
                Core.get()
                    .newChipAuthentication(
                        terminal, key, ChipOffer.VERSION, offer.cipher, offer.keyId, chipKey));
      } catch (BadDataException e) {
        String reason = "EF.CardSecurity cannot be used: " + e.getMessage() + ".";
        return result(report.with(Finding.invalid(CHIP_AUTHENTICATION, reason)));
      } catch (CardNotAuthenticException | MalformedResponseException e) {
        return result(report.with(Finding.invalid(CHIP_AUTHENTICATION, e.getMessage())));
      } catch (CardRefusedException e) {
        return result(report.with(Finding.incomplete(CHIP_AUTHENTICATION, e.getMessage())));
      }
      report =
          report.with(
              Finding.proved(CHIP_AUTHENTICATION, "The chip holds the key that is signed."));
      try {
        for (Finding finding : new EidApplication(channel, signed).ask(answers, credentials)) {
          report = report.with(finding);
        }
      } finally {
        channel.close();
      }
      return result(report);
    }

    @Override
    public void close() {
      key.wipe();
    }

    private EidResult result(Report report) {
      EidValue<String> state = answers.parsed(Right.ISSUING_STATE, DataGroups::issuingState);
      Report whole =
          Friend.get().withIssuingState(report, state.isPresent() ? state.get() : null, trust);
      return new EidResult(Friend.get().verification(whole), granted, answers);
    }
  }

  private static boolean hasFailed(Report report) {
    Verdict verdict = Friend.get().verification(report).verdict();
    return verdict == Verdict.INVALID || verdict == Verdict.INCOMPLETE;
  }
}
