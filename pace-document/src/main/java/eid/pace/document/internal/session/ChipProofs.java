package eid.pace.document.internal.session;

import eid.pace.CardNotAuthenticException;
import eid.pace.CardRefusedException;
import eid.pace.ChipAuthentication;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SecureChannel;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Proof;
import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.friend.Core;
import eid.pace.internal.handshake.ChipAuthenticationRun;
import org.jspecify.annotations.Nullable;

/**
 * The proofs that belong to a channel, run again on each: Chip Authentication and its Mapping.
 *
 * <p>A clone can answer Chip Authentication with 9000. Only a valid MAC under the new keys proves
 * anything, and a chip that ends the channel for another reason looks just like one that lacks the
 * key. So the first run lets the next read supply the MAC. A repeat asks for bytes that the chip
 * has given before, and two failures in a row decide.
 */
final class ChipProofs implements CardSession.Preparation {
  private enum Stage {
    IDLE,
    AGREEING,
    AWAITING_MAC
  }

  private final CardSession session;
  private final Settings settings;
  private final Evidence.Builder evidence;

  /** Null unless Chip Authentication Mapping is still to be checked on each channel. */
  private byte @Nullable [] cardSecurity;

  /** Null unless Chip Authentication is still to be run on each channel. */
  private @Nullable ChipAuthenticationOffer offer;

  private @Nullable Unlocking unlocking;

  /** The channel that was prepared last. */
  private @Nullable SecureChannel current;

  /** Whether that channel has the keys of Chip Authentication. */
  private boolean agreed;

  /** What Terminal Authentication signs on that channel, or null without a proof. */
  private byte @Nullable [] compressedKey;

  private Stage stage = Stage.IDLE;
  private boolean ranBefore;
  private boolean failedBefore;
  private boolean macWasMissing;
  private boolean passed;

  ChipProofs(CardSession session, Settings settings, Evidence.Builder evidence) {
    this.session = session;
    this.settings = settings;
    this.evidence = evidence;
  }

  void checkMappingWith(byte[] file) {
    cardSecurity = file;
    session.prepareWith(this);
  }

  void authenticateWith(ChipAuthenticationOffer chosen) {
    offer = chosen;
    session.prepareWith(this);
  }

  /** Whether Chip Authentication has passed, and has not failed since. */
  boolean chipAuthenticated() {
    return passed;
  }

  /** Runs after the proof, on this channel and on each later one. */
  void unlockWith(Unlocking next) {
    unlocking = next;
    session.prepareWith(this);
  }

  /** Chip Authentication cannot go on, for want of a channel or of a sound DG14. */
  void abandon(String cause) {
    noteFailure(cause, true);
  }

  @Override
  public SecureChannel prepare(SecureChannel channel) throws PaceException {
    SecureChannel ready = channel;
    if (ready != current) {
      compressedKey = null;
      agreed = false;
      if (cardSecurity != null) {
        checkMapping(ready, cardSecurity);
      }
    }
    if (offer != null && !agreed) {
      ready = authenticate(ready, offer);
    }
    current = ready;
    if (unlocking != null && compressedKey != null && stage == Stage.IDLE) {
      unlocking.run(ready, compressedKey);
    }
    return ready;
  }

  @Override
  public void answered() {
    if (stage == Stage.AWAITING_MAC && offer != null) {
      evidence.chipAuthentication(Proof.passed(offer.publicKey()));
      stage = Stage.IDLE;
      passed = true;
      failedBefore = false;
      macWasMissing = false;
    }
  }

  @Override
  public boolean explains(PaceException ending) {
    if (stage == Stage.IDLE) {
      return false;
    }
    macWasMissing |= stage == Stage.AWAITING_MAC;
    noteFailure(ending.getMessage(), failedBefore);
    failedBefore = true;
    return true;
  }

  private void checkMapping(SecureChannel channel, byte[] file) throws PaceException {
    try {
      ChipAuthentication known = channel.chipAuthentication();
      ChipAuthentication result = known != null ? known : Core.get().checkMapping(channel, file);
      evidence.mapping(Proof.passed(result.unverifiedPublicKey()));
      compressedKey = Core.get().terminalPaceKey(channel);
    } catch (CardNotAuthenticException e) {
      cardSecurity = null;
      evidence.mapping(Proof.failed("Its answer does not fit the key in EF.CardSecurity."));
    } catch (MalformedResponseException e) {
      cardSecurity = null;
      evidence.mapping(Proof.refused(e.getMessage()));
    }
  }

  private SecureChannel authenticate(SecureChannel channel, ChipAuthenticationOffer chosen)
      throws PaceException {
    settings.stopIfCancelled();
    SecureChannel successor;
    try {
      ChipAuthenticationRun run = ChipKeys.newRun(settings, chosen);
      byte[] key = run.compressedKey();
      stage = Stage.AGREEING;
      successor = Core.get().authenticateChip(channel, run);
      compressedKey = key;
      agreed = true;
    } catch (BadKeyException e) {
      noteFailure("The key in DG14 " + e.getMessage() + ".", true);
      return channel;
    } catch (PaceException e) {
      if (e instanceof LinkLostException || !channel.isOpen()) {
        throw e;
      }
      noteFailure(e.getMessage(), true);
      return channel;
    }
    stage = Stage.AWAITING_MAC;
    if (ranBefore || failedBefore || !session.canReopen()) {
      askForMac(successor);
    }
    ranBefore = true;
    return successor;
  }

  private void askForMac(SecureChannel successor) throws PaceException {
    try {
      session.reach(successor, ChipFile.group(14), 0);
      successor.readPiece(ChipFile.group(14).id, 0, ReadSizes.HEADER);
    } catch (CardRefusedException refusedUnderTheNewKeys) {
      // Its MAC serves as well as any other.
      answered();
      return;
    }
    answered();
  }

  /** It stands unless a repeat passes, so that a chip gains nothing by refusing that. */
  private void noteFailure(String cause, boolean forGood) {
    evidence.chipAuthentication(
        macWasMissing
            ? Proof.failed("It gave no answer under the new keys: " + cause)
            : Proof.refused(cause));
    stage = Stage.IDLE;
    passed = false;
    offer = forGood ? null : offer;
  }
}
