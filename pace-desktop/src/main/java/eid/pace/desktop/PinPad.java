package eid.pace.desktop;

import eid.pace.Password;
import eid.pace.internal.friend.Core;
import eid.pace.internal.password.Codes;

/**
 * A reader that runs PACE itself, so that the computer never sees the PIN. Such a reader refuses
 * PACE by the computer. Use this pad's passwords in place of typed ones, with the transport that
 * the pad came from or a wrapper of it:
 *
 * <pre>
 * PinPad pad = card.pinPad().orElseThrow();
 * SecureChannel channel = terminal.establish(card, pad.pin());
 * </pre>
 *
 * <p>Each use of a password asks the holder to type it. The reader chooses the suite and keeps the
 * keys, and the card stays open until the transport is closed. This class has run against a
 * simulated reader only.
 */
public final class PinPad {
  static final int CAN = 2;
  private static final int PIN = 3;
  private static final int PUK = 4;
  private static final byte[] TYPED = {};

  private final PinPadSession session;

  PinPad(PinPadSession session) {
    this.session = session;
  }

  /** The PIN. It also serves as the new PIN of {@link eid.pace.PinManager#change}. */
  public Password pin() {
    return password(PIN, "PIN", TYPED);
  }

  /** The key that unblocks the PIN. */
  public Password puk() {
    return password(PUK, "PUK", TYPED);
  }

  /** The card access number, typed on the reader. */
  public Password can() {
    return password(CAN, "CAN", TYPED);
  }

  /** A card access number that the program knows, in any form that {@link Password#can} takes. */
  public Password can(String can) {
    return password(CAN, "CAN", Codes.digits("CAN", can));
  }

  /** The password with this reference byte. A reader may refuse any but the three above. */
  public Password custom(int reference) {
    if (reference < 0 || reference > 0xFF) {
      throw new IllegalArgumentException("The password reference must be 0 to 255");
    }
    return password(reference, String.format("password %02X", reference), TYPED);
  }

  /** Whether the reader says that it takes the rights of a terminal, as an eID read needs. */
  public boolean supportsEid() {
    return session.capabilities.eid();
  }

  /** Whether a new PIN can be typed on the reader. */
  public boolean canChangePin() {
    return session.dialect.canChangePin();
  }

  private Password password(int reference, String kind, byte[] digits) {
    return Core.get().enteredOn(new PinPadEntry(session, digits), reference, kind);
  }
}
