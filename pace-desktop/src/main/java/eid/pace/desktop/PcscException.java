package eid.pace.desktop;

import eid.pace.internal.friend.CodedFailure;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A PC/SC failure. The message names the cause and its cure, in words fit for the user. */
public final class PcscException extends IOException implements CodedFailure {
  private static final long serialVersionUID = 1;

  /** What went wrong. Later versions may tell more causes apart from {@link #OTHER}. */
  public enum Reason {
    /** Java cannot load the system's PC/SC library. */
    NO_LIBRARY,
    /** The smart card service is not running, or does not admit this user. */
    NO_SERVICE,
    /** No reader is attached, none has the name asked for, or it was unplugged. */
    NO_READER,
    /** The reader is empty, or the card was removed or does not answer. */
    NO_CARD,
    /** More than one reader holds a card, so one must be named. */
    SEVERAL_CARDS,
    /** Another program or connection holds the card, or has reset it. */
    IN_USE,
    /** Anything else; the message has the details. */
    OTHER,
    /** The reader failed on its first extended-length command, as one that lacks them does. */
    NO_EXTENDED_LENGTH
  }

  private final Reason reason;
  private final boolean temporary;

  PcscException(Reason reason, boolean temporary, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
    this.temporary = temporary;
  }

  PcscException(Reason reason, String message, @Nullable Throwable cause) {
    this(reason, reason == Reason.NO_CARD || reason == Reason.NO_READER, message, cause);
  }

  /** For an app's own tests. */
  public PcscException(Reason reason, String message) {
    this(reason, message, null);
  }

  /** The cause, for a program to act on; never null. */
  public Reason reason() {
    return reason;
  }

  /** The stable code that pace-app's messages and the command's JSON use for this reason. */
  @Override
  public String code() {
    switch (reason) {
      case NO_LIBRARY:
      case NO_SERVICE:
        return "no-service";
      case NO_READER:
        return "no-reader";
      case NO_CARD:
        return "no-card";
      case SEVERAL_CARDS:
        return "several-cards";
      case IN_USE:
        return "card-in-use";
      default:
        return "failure";
    }
  }

  /**
   * Whether connecting may work later with nothing changed but a reader plugged in or a card
   * presented. {@link PcscTransport#connect} waits through such failures.
   */
  public boolean isTemporary() {
    return temporary;
  }
}
