package eid.pace;

import java.io.IOException;

/**
 * The transport failed, most often because the card was pulled away. It says nothing about the
 * password.
 */
public final class LinkLostException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final IOException transportException;
  private final boolean tryMayBeSpent;

  LinkLostException(Step step, IOException transportException, boolean tryMayBeSpent) {
    super(
        step,
        NO_STATUS,
        "the link to the card was lost"
            + (tryMayBeSpent ? ", and a try may have been spent" : "")
            + (step == Step.PIN_MANAGEMENT ? ", and the card may have done it" : "")
            + ": "
            + transportException);
    this.transportException = transportException;
    this.tryMayBeSpent = tryMayBeSpent;
  }

  /**
   * Whether the card may have counted a try: our token for a PIN or PUK was on its way. {@link
   * PinManager#status} finds out without spending another.
   */
  public boolean tryMayBeSpent() {
    return tryMayBeSpent;
  }

  /** What the transport threw. CLDC has no causes; elsewhere this is the usual one. */
  public synchronized Throwable getCause() {
    return transportException;
  }
}
