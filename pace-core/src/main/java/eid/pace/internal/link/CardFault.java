package eid.pace.internal.link;

import eid.pace.internal.iso7816.Command;

/** What went wrong below the API, which adds the step and picks the public exception. */
public final class CardFault extends Exception {
  /** The transport failed. */
  public static final int LINK_LOST = 0;

  /** The answer makes no sense. */
  public static final int MALFORMED = 1;

  /** Secure messaging has ended. */
  public static final int SESSION_LOST = 2;

  /** The card declined. The message completes "the card refused ...". */
  public static final int REFUSED = 3;

  public static final int NO_STATUS = -1;

  private static final long serialVersionUID = 1;

  public final int kind;
  public final int status;

  /** What the transport threw, for {@link #LINK_LOST}. */
  public final Throwable transportFailure;

  /** The lost command had extended length, and the link had never carried one. */
  public final boolean onFirstExtendedCommand;

  private boolean whileSelecting;

  public CardFault(int kind, int status, String problem) {
    super(problem);
    this.kind = kind;
    this.status = status;
    this.transportFailure = null;
    this.onFirstExtendedCommand = false;
  }

  /** A link that was lost while it carried {@code command}. */
  public CardFault(Throwable transportFailure, Command command, boolean hasCarriedExtended) {
    this.kind = LINK_LOST;
    this.status = NO_STATUS;
    this.transportFailure = transportFailure;
    this.onFirstExtendedCommand = command.extended && !hasCarriedExtended;
  }

  public static CardFault malformed(int status, String problem) {
    return new CardFault(MALFORMED, status, problem);
  }

  public static CardFault refused(int status, String what) {
    return new CardFault(REFUSED, status, what);
  }

  /** Marks this fault as one of the SELECT with which a read begins. */
  public CardFault selecting() {
    whileSelecting = true;
    return this;
  }

  public boolean wasSelecting() {
    return whileSelecting;
  }
}
