package eid.pace;

/**
 * The transport failed, most often because the card was pulled away. It says nothing about the
 * password, but see {@link #tryMayBeSpent}.
 */
public final class LinkLostException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final Throwable transportException;

  LinkLostException(Step step, Throwable transportException) {
    super(
        step,
        NO_STATUS,
        "the link to the card was lost"
            + (step == Step.PIN_MANAGEMENT ? ", and the card may have done it" : "")
            + ": "
            + transportException);
    this.transportException = transportException;
  }

  /** What the transport threw. CLDC has no causes; elsewhere this is the usual one. */
  public synchronized Throwable getCause() {
    return transportException;
  }
}
