package eid.pace;

import eid.pace.internal.friend.Core;
import eid.pace.internal.friend.PasswordEntry;
import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.link.CardFault;
import eid.pace.internal.util.Bytes;

/**
 * Looks after a PIN, in the way of BSI TR-03110. Thread-safe.
 *
 * <p>{@link Password#pin} has reference 3 and {@link Password#puk} reference 4, as on a German eID
 * card. Other cards differ: on a Finnish one, 4 is the signature PIN. Name any other reference with
 * {@link Password#custom}, or a try of the wrong secret is spent.
 *
 * <p>No method spends more than one try, or runs a handshake that its documentation does not name.
 */
public final class PinManager {
  /** RESET RETRY COUNTER; P2 is the PIN's reference. */
  private static final int CHANGE = 0x002C0200;

  private static final int UNBLOCK = 0x002C0300;

  static {
    CoreForFriends.install();
  }

  private final PaceTerminal terminal;
  private final PaceOptions options;

  /** A manager whose handshakes have the default options. */
  public PinManager(PaceTerminal terminal) {
    this(terminal, PaceOptions.defaults());
  }

  /** A manager whose handshakes have these options. */
  public PinManager(PaceTerminal terminal, PaceOptions options) {
    if (terminal == null || options == null) {
      throw new IllegalArgumentException("the terminal or the options are null");
    }
    this.terminal = terminal;
    this.options = options.withBacAllowed(false);
  }

  /** The state of the PIN, reference 3. It spends no try. */
  public PinStatus status(CardTransport transport) throws PaceException {
    return status(transport, Password.PIN);
  }

  /** The state of the password with this reference byte. It spends no try. */
  public PinStatus status(CardTransport transport, int reference) throws PaceException {
    requireReference(reference);
    Conversation card = Conversation.over(transport);
    synchronized (card.monitor()) {
      card.begin();
      try {
        CardAccess known = PaceTerminal.knownCardAccess(transport, options);
        CardAccess cardAccess = known != null ? known : CardAccess.read(card, true);
        Suite suite = cardAccess.preferredSuite(options);
        Response answer = PaceHandshake.setTemplate(card, suite, reference, Bytes.EMPTY);
        return PinStatus.of(answer, reference, cardAccess);
      } finally {
        card.end();
      }
    }
  }

  /**
   * Resumes a suspended PIN: PACE with the CAN, then with the PIN inside that channel.
   *
   * <p><b>This spends the last try.</b> A wrong PIN blocks the card; a wrong CAN costs nothing.
   *
   * @return the channel of the PIN, whose counter is full again
   */
  public SecureChannel resume(CardTransport transport, Password can, Password pin)
      throws PaceException {
    require(can != null && can.reference() == Password.CAN, "resuming needs the CAN first");
    requirePin(pin, "the PIN");
    // The rights in a CHAT are asked of the PIN, and a card may not grant them to the CAN.
    SecureChannel outer = terminal.establish(transport, can, options.withChat(null));
    try {
      return terminal.establish(outer, pin, options.withLastTryAllowed(true));
    } finally {
      outer.close();
    }
  }

  /** As {@link #unblock(CardTransport, Password, int)}, for the PIN of reference 3. */
  public void unblock(CardTransport transport, Password puk) throws PaceException {
    unblock(transport, puk, Password.PIN);
  }

  /**
   * Restores a PIN's tries: PACE with the PUK, then RESET RETRY COUNTER. The PIN stays the same.
   *
   * <p>A PUK works only so many times, ten on a German card, so look at {@link #status} first.
   * After a failure, see {@link PaceException#pukUseMayBeSpent}.
   *
   * @param puk made by {@link Password#puk} or {@link Password#custom}
   * @throws PasswordBlockedException if the PUK is used up
   */
  public void unblock(CardTransport transport, Password puk, int pinReference)
      throws PaceException {
    requireReference(pinReference);
    require(
        puk != null && puk.hasRetryCounter() && !Password.PIN_KIND.equals(puk.kind()),
        "unblocking needs the PUK");
    require(puk.reference() != pinReference, "the PUK and the PIN have the same reference");
    manage(
        transport,
        puk,
        new Command(UNBLOCK | pinReference, Bytes.EMPTY, Command.NO_RESPONSE),
        null);
  }

  /**
   * Sets a new PIN: PACE with the current one, then RESET RETRY COUNTER.
   *
   * <p>To replace a transport PIN, give it as {@code current}: {@link Password#pin} for the five
   * digits of a German card, or {@link Password#custom} where it has a reference of its own.
   *
   * <p>After a failure, see {@link PaceException#pinMayBeChanged}. If that is false, the old PIN
   * still holds.
   *
   * @param newPin its reference names the PIN that is set
   * @throws CardRefusedException if the card does not accept the new PIN
   */
  public void change(CardTransport transport, Password current, Password newPin)
      throws PaceException {
    requirePin(newPin, "the new PIN");
    if (newPin.entry != null) {
      newPin.entry.requireChangeAfter(current == null ? null : current.entry);
    }
    byte[] digits = newPin.secret();
    try {
      manage(
          transport,
          current,
          new Command(CHANGE | newPin.reference(), digits, Command.NO_RESPONSE),
          newPin.entry);
    } finally {
      Bytes.wipe(digits);
    }
  }

  /** With {@code newPinEntry}, the command's data are typed there. */
  private void manage(
      CardTransport transport, Password password, Command command, PasswordEntry newPinEntry)
      throws PaceException {
    // The channel serves this one command, and a card refuses a CHAT that comes with the PUK.
    SecureChannel channel = terminal.establish(transport, password, options.withChat(null));
    try {
      options.report(Step.PIN_MANAGEMENT);
      boolean unblocks = (command.header & ~0xFF) == UNBLOCK;
      Response response =
          newPinEntry == null
              ? resetRetryCounter(channel, command, unblocks)
              : new Response(Bytes.EMPTY, newPinEntry.changePin(command.header));
      if (!response.isOk()) {
        throw refusal(response, unblocks, channel.suite() == null);
      }
    } finally {
      channel.close();
    }
  }

  /** Only a refusal under the card's MAC shows that nothing has happened. */
  private static Response resetRetryCounter(
      SecureChannel channel, Command command, boolean unblocks) throws PaceException {
    try {
      return channel.card.link.send(command);
    } catch (CardFault fault) {
      throw Failures.of(Step.PIN_MANAGEMENT, fault).withEffect(effect(unblocks));
    } catch (Throwable unchecked) {
      throw Failures.afterEffect(Step.PIN_MANAGEMENT, unchecked, effect(unblocks));
    }
  }

  private static PaceException refusal(Response response, boolean unblocks, boolean atPinPad) {
    if (unblocks && response.status == Response.ACCESS_DENIED) {
      return PasswordFailures.pukUsedUp(response.status);
    }
    PaceException refusal =
        Failures.refused(
            Step.PIN_MANAGEMENT, response.status, unblocks ? "to unblock the PIN" : "the new PIN");
    boolean unchanged = response.declinesUnchanged() && !(atPinPad && mayBeTheReaders(response));
    return unchanged ? refusal : refusal.withEffect(effect(unblocks));
  }

  /** A reader that holds the keys reports a missing or damaged answer with a status of its own. */
  private static boolean mayBeTheReaders(Response response) {
    return response.status == Response.PROTECTION_MISSING
        || response.status == Response.PROTECTION_WRONG
        || response.status >> 8 == 0x64;
  }

  private static int effect(boolean unblocks) {
    return unblocks ? Core.PUK_USE_SPENT : Core.PIN_CHANGED;
  }

  private static void requireReference(int reference) {
    require(reference >= 0 && reference <= 0xFF, "a password reference is one byte, from 0 to 255");
  }

  private static void requirePin(Password pin, String role) {
    require(
        pin != null && pin.hasRetryCounter() && !Password.PUK_KIND.equals(pin.kind()),
        role + " must be made by Password.pin or Password.custom");
    // A destroyed password must fail now, not after a first handshake.
    Bytes.wipe(pin.secret());
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
