package eid.pace;

import eid.pace.internal.iso7816.Command;
import eid.pace.internal.iso7816.Response;
import eid.pace.internal.util.Bytes;

/**
 * Looks after a PIN, in the way of BSI TR-03110 and the German eID card. Thread-safe.
 *
 * <p>No method spends more than one try, or runs a handshake that its documentation does not name.
 */
public final class PinManager {
  /** RESET RETRY COUNTER; P2 is the PIN's reference. */
  private static final int CHANGE = 0x002C0200;

  private static final int UNBLOCK = 0x002C0300;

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
    if (reference < 0 || reference > 0xFF) {
      throw new IllegalArgumentException("a password reference is one byte, from 0 to 255");
    }
    Conversation card = Conversation.over(transport);
    synchronized (card.monitor) {
      card.begin();
      try {
        CardAccess known = PaceTerminal.knownCardAccess(transport, options);
        Suite suite = (known != null ? known : CardAccess.read(card, true)).preferredSuite(options);
        return PinStatus.of(PaceHandshake.setTemplate(card, suite, reference, Bytes.EMPTY));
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

  /**
   * Restores the PIN's tries: PACE with the PUK, then RESET RETRY COUNTER. The PIN stays the same.
   *
   * <p>A PUK works only so many times, ten on a German card, so look at {@link #status} first.
   *
   * @throws PasswordBlockedException if the PUK is used up
   */
  public void unblock(CardTransport transport, Password puk) throws PaceException {
    require(puk != null && puk.reference() == Password.PUK, "unblocking needs the PUK");
    int status = manage(transport, puk, UNBLOCK | Password.PIN, Bytes.EMPTY);
    if (status == Response.ACCESS_DENIED) {
      throw PasswordFailures.pukUsedUp(status);
    }
    if (status != Response.OK) {
      throw Failures.refused(Step.PIN_MANAGEMENT, status, "to unblock the PIN");
    }
  }

  /**
   * Sets a new PIN: PACE with the current one, then RESET RETRY COUNTER.
   *
   * <p>To replace a transport PIN, give it as {@code current}: {@link Password#pin} for the five
   * digits of a German card, or {@link Password#custom} where it has a reference of its own.
   *
   * @throws CardRefusedException if the card does not accept the new PIN; the old one then stays
   */
  public void change(CardTransport transport, Password current, Password newPin)
      throws PaceException {
    requirePin(newPin, "the new PIN");
    byte[] digits = newPin.secret();
    try {
      int status = manage(transport, current, CHANGE | newPin.reference(), digits);
      if (status != Response.OK) {
        throw Failures.refused(Step.PIN_MANAGEMENT, status, "the new PIN");
      }
    } finally {
      Bytes.wipe(digits);
    }
  }

  private int manage(CardTransport transport, Password password, int header, byte[] data)
      throws PaceException {
    SecureChannel channel = terminal.establish(transport, password, options);
    try {
      options.report(Step.PIN_MANAGEMENT);
      Command command = new Command(header, data, Command.NO_RESPONSE);
      return channel.card.send(Step.PIN_MANAGEMENT, command).status;
    } finally {
      channel.close();
    }
  }

  private static void requirePin(Password pin, String role) {
    require(
        pin != null
            && !pin.isMrz()
            && pin.reference() != Password.CAN
            && pin.reference() != Password.PUK,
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
