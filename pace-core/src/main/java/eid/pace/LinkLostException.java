package eid.pace;

/**
 * The transport failed, most often because the card was pulled away. It says nothing about the
 * password, but see {@link #tryMayBeSpent}. Once the card may have changed, an unchecked exception
 * becomes the cause of one of these too, so that it cannot pass without that warning.
 */
public final class LinkLostException extends PaceException {
  private static final long serialVersionUID = 1L;

  private final Throwable transportException;
  private final boolean extendedLengthSuspected;

  LinkLostException(Step step, Throwable transportException, boolean extendedLengthSuspected) {
    super(
        step,
        NO_STATUS,
        (extendedLengthSuspected
                ? "the link failed on its first extended length APDU,"
                    + " which the reader may be unable to carry: "
                : "the link to the card was lost: ")
            + transportException);
    this.transportException = transportException;
    this.extendedLengthSuspected = extendedLengthSuspected;
  }

  /**
   * Whether the link failed on the first command with extended length. If that happens again, the
   * reader cannot carry such commands: declare its limits with a {@link BoundedTransport}.
   */
  public boolean extendedLengthSuspected() {
    return extendedLengthSuspected;
  }

  /** What the transport threw. CLDC has no causes; elsewhere this is the usual one. */
  public synchronized Throwable getCause() {
    return transportException;
  }
}
