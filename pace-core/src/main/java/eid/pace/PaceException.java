package eid.pace;

import eid.pace.internal.friend.Core;
import eid.pace.internal.util.Bytes;
import java.io.IOException;

/**
 * Something went wrong with the card. Each subclass is one thing that an app would tell its user.
 *
 * <p>The message names the step, the cause and the status word. It never holds a secret.
 */
public class PaceException extends IOException {
  /** What {@link #statusWord} returns when the card gave none. */
  public static final int NO_STATUS = -1;

  private static final long serialVersionUID = 1L;

  private final transient Step step;
  private final int statusWord;
  private boolean tryMayBeSpent;
  private boolean pinMayBeChanged;
  private boolean pukUseMayBeSpent;

  PaceException(Step step, int statusWord, String problem) {
    super(step + ": " + problem);
    this.step = step;
    this.statusWord = statusWord;
  }

  /** Where it went wrong. Null in a copy made by serialization, whose message still says so. */
  public final Step step() {
    return step;
  }

  /** SW1 and SW2 of the card's answer, such as 0x6300, or {@link #NO_STATUS}. */
  public final int statusWord() {
    return statusWord;
  }

  /**
   * Whether the card may have counted a try of a PIN or PUK. A German eID card counts it when our
   * token arrives, and any other may do so in the first GENERAL AUTHENTICATE. Do not retry then.
   * {@link PinManager#status} shows the counter without spending another.
   */
  public final boolean tryMayBeSpent() {
    return tryMayBeSpent;
  }

  /**
   * Whether {@link PinManager#change} had sent the new PIN, and got no sure answer. Either PIN may
   * hold now, and the new one is the likelier. Running the change again could cost a try.
   */
  public final boolean pinMayBeChanged() {
    return pinMayBeChanged;
  }

  /**
   * Whether {@link PinManager#unblock} had sent its command, and got no sure answer. Look at {@link
   * PinManager#status} before using the PUK again: the PIN is probably unblocked.
   */
  public final boolean pukUseMayBeSpent() {
    return pukUseMayBeSpent;
  }

  public final String getMessage() {
    return super.getMessage()
        + (tryMayBeSpent && !(this instanceof WrongPasswordException)
            ? "; a try may have been spent"
            : "")
        + (pinMayBeChanged ? "; the PIN may have been changed" : "")
        + (pukUseMayBeSpent ? "; a use of the PUK may have been spent" : "")
        + (statusWord == NO_STATUS
            ? " (no status word)"
            : " (status " + Bytes.toHex(statusWord, 4) + ")");
  }

  /** Adds one of the effects that {@link Core} names, and returns this exception. */
  final PaceException withEffect(int effect) {
    tryMayBeSpent |= effect == Core.TRY_SPENT;
    pinMayBeChanged |= effect == Core.PIN_CHANGED;
    pukUseMayBeSpent |= effect == Core.PUK_USE_SPENT;
    return this;
  }
}
