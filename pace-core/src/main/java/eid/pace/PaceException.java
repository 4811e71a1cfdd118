package eid.pace;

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
   * Whether the card may have counted a try: our token for a PIN or PUK was on its way, and the
   * card did not confirm it. Do not retry then. {@link PinManager#status} shows the counter without
   * spending another.
   */
  public final boolean tryMayBeSpent() {
    return tryMayBeSpent;
  }

  public final String getMessage() {
    return super.getMessage()
        + (tryMayBeSpent && !(this instanceof WrongPasswordException)
            ? "; a try may have been spent"
            : "")
        + (statusWord == NO_STATUS
            ? " (no status word)"
            : " (status " + Bytes.toHex(statusWord, 4) + ")");
  }

  final void noteTokenSent() {
    tryMayBeSpent = true;
  }
}
