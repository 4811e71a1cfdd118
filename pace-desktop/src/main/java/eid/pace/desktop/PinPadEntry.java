package eid.pace.desktop;

import static eid.pace.desktop.PinPadResults.linkLost;
import static eid.pace.desktop.PinPadResults.malformed;
import static eid.pace.desktop.PinPadResults.ofReader;
import static eid.pace.desktop.PinPadResults.withTryAtStake;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.desktop.PinPadDialect.Outcome;
import eid.pace.desktop.PinPadDialect.Request;
import eid.pace.internal.friend.Core;
import eid.pace.internal.friend.PasswordEntry;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import java.io.IOException;

/** Lets a reader run PACE, under the same rules for tries as the host's own handshake. */
final class PinPadEntry implements PasswordEntry {
  /** The most that fits both dialects' lengths of two bytes, beside the other fields. */
  private static final int MAX_DESCRIPTION = 65000;

  private static final int ONE_TRY_LEFT = 0x63C1;

  private final PinPadSession session;

  /** The CAN, if the host hands it over; otherwise empty. */
  private final byte[] digits;

  PinPadEntry(PinPadSession session, byte[] digits) {
    this.session = session;
    this.digits = digits;
  }

  @Override
  public SecureChannel establish(CardTransport transport, Password password, PaceOptions options)
      throws PaceException {
    Request request = new Request(password.reference(), digits, options);
    if (request.description.length > MAX_DESCRIPTION) {
      throw ofReader(
          Step.PACE_IN_READER, "takes no description beyond " + MAX_DESCRIPTION + " bytes");
    }
    boolean inSession = transport instanceof SecureChannel || !endEarlierSession();
    boolean onLastTry =
        PinPadResults.countsTries(password) && checkTries(transport, password, options, inSession);
    Core.get().report(options, Step.PACE_IN_READER);
    Outcome outcome = run(request, password);
    if (outcome.result != 0) {
      throw PinPadResults.ofHandshake(
          outcome.result, password, onLastTry || outcome.setAtStatus == ONE_TRY_LEFT);
    }
    return Core.get()
        .unprotected(
            transport,
            CardAccess.parse(outcome.cardAccess),
            outcome.idPicc,
            outcome.currentCar,
            outcome.previousCar);
  }

  @Override
  public void requireChangeAfter(PasswordEntry current) throws PaceException {
    if (!(current instanceof PinPadEntry) || ((PinPadEntry) current).session != session) {
      throw new IllegalArgumentException("both PINs must be typed on the same PIN pad");
    }
    if (!session.dialect.canChangePin()) {
      throw ofReader(Step.PIN_MANAGEMENT, "cannot take a new PIN on its PIN pad");
    }
  }

  @Override
  public int changePin(int header) throws PaceException {
    int status;
    try {
      status = Response.parse(session.dialect.changePin(header)).status;
    } catch (BadDataException e) {
      throw mayBeChanged(malformed(Step.PIN_MANAGEMENT, e.getMessage()));
    } catch (IOException | RuntimeException | Error e) {
      throw mayBeChanged(e);
    }
    PinPadResults.requireNewPinEntered(status);
    return status;
  }

  private boolean endEarlierSession() throws PaceException {
    try {
      return session.end();
    } catch (IOException e) {
      throw linkLost(e);
    }
  }

  /** The reader would go on to the last try by itself. Returns whether this is that try. */
  private static boolean checkTries(
      CardTransport transport, Password password, PaceOptions options, boolean inSession)
      throws PaceException {
    boolean lastTryAllowed = Core.get().allowsLastTry(options);
    CardAccess cardAccess = Core.get().cardAccessOf(options);
    if (cardAccess == null && transport instanceof SecureChannel) {
      cardAccess = ((SecureChannel) transport).cardAccess();
    }
    if (cardAccess == null) {
      Core.get().report(options, Step.READ_CARD_ACCESS);
      cardAccess = CardAccess.read(transport);
    }
    Core.get().report(options, Step.SET_AT);
    int status = Core.get().passwordState(transport, cardAccess, password.reference());
    int triesLeft = new Response(new byte[0], status).triesLeft();
    if (status == Response.OK || triesLeft > 1 || (triesLeft == 1 && lastTryAllowed)) {
      return triesLeft == 1;
    }
    PaceException failure =
        Core.get().passwordFailure(Step.SET_AT, status, password, triesLeft == 1);
    if (!(failure instanceof CardRefusedException) || status == Response.REFERENCE_NOT_FOUND) {
      throw failure;
    }
    // The reader may keep even this command from the host. A German card guards its last try
    // itself, except inside the CAN's session.
    if (lastTryAllowed || (Core.get().followsGermanPinRules(cardAccess) && !inSession)) {
      return false;
    }
    throw Core.get()
        .failure(
            Step.SET_AT,
            CardFault.refused(
                status,
                "to tell how many tries are left, or the reader did; go on only with the last try allowed"));
  }

  private Outcome run(Request request, Password password) throws PaceException {
    try {
      return session.establish(request);
    } catch (BadDataException e) {
      throw withTryAtStake(malformed(Step.PACE_IN_READER, e.getMessage()), password);
    } catch (IOException | RuntimeException | Error e) {
      throw withTryAtStake(linkLost(e), password);
    }
  }

  private static PaceException mayBeChanged(Throwable thrown) {
    return Core.get().afterEffect(Step.PIN_MANAGEMENT, thrown, Core.PIN_CHANGED);
  }
}
