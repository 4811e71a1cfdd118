package eid.pace.eac;

import eid.pace.PaceException;
import eid.pace.internal.friend.CodedFailure;
import java.io.IOException;

/**
 * The terminal's certificates, key or request will not do, or the card has refused them.
 *
 * <p>It never stands for a wrong password: what goes wrong in PACE or on the link is a {@link
 * PaceException}. The message holds no secret.
 */
public final class EacException extends IOException implements CodedFailure {
  private static final long serialVersionUID = 1L;

  /** What went wrong. Later releases may add reasons. */
  public enum Reason {
    /** A certificate, key, description or message breaks its format or a limit. */
    MALFORMED,
    /** A certificate is missing, has the wrong role or type, or its signature is wrong. */
    BROKEN_CHAIN,
    /** The last day of the terminal's or its issuer's certificate has passed. */
    EXPIRED,
    /** The first day of a certificate is still to come. */
    NOT_YET_VALID,
    /** The signer's key is not the one in the terminal's certificate. */
    WRONG_KEY,
    /** The signer threw {@link #getCause}. */
    SIGNER_FAILED,
    /** The description is missing, or is not the one that the terminal's certificate names. */
    WRONG_DESCRIPTION,
    /** A sector key is missing, or is not one that the terminal's certificate names. */
    WRONG_SECTOR_KEY,
    /** The rights go beyond those of the chain or the offer, or lack one that is required. */
    WRONG_RIGHTS,
    /** The card offers no Terminal or Chip Authentication that this library can run. */
    UNSUPPORTED_CARD,
    /** A command needs extended length, and the link to the card has none. */
    NO_EXTENDED_LENGTH,
    /** No given certificate leads to a root that the card trusts. */
    UNKNOWN_TRUST_POINT,
    /** The card refused a certificate. Its own date may be past the certificate's last day. */
    CERTIFICATE_REFUSED,
    /** The card refused the terminal's signature, or a command that leads up to it. */
    TERMINAL_REFUSED
  }

  private final Reason reason;
  private final int statusWord;

  /** For an app's own tests. */
  public EacException(Reason reason, String problem) {
    super(problem);
    this.reason = reason;
    this.statusWord = PaceException.NO_STATUS;
  }

  EacException(Reason reason, String problem, Throwable cause) {
    this(reason, problem);
    initCause(cause);
  }

  EacException(Reason reason, String problem, int statusWord) {
    super(problem + " " + Commands.status(statusWord));
    this.reason = reason;
    this.statusWord = statusWord;
  }

  public Reason reason() {
    return reason;
  }

  /** The stable code that pace-app's messages and the command's JSON use for this reason. */
  @Override
  public String code() {
    switch (reason) {
      case WRONG_KEY:
      case SIGNER_FAILED:
      case WRONG_DESCRIPTION:
      case WRONG_SECTOR_KEY:
        return "wrong-credentials";
      case WRONG_RIGHTS:
        return "wrong-rights";
      case UNKNOWN_TRUST_POINT:
      case CERTIFICATE_REFUSED:
      case TERMINAL_REFUSED:
        return "terminal-refused";
      case UNSUPPORTED_CARD:
      case NO_EXTENDED_LENGTH:
        return "no-eid";
      default:
        return "bad-certificate";
    }
  }

  /** SW1 and SW2 of the card's refusal, or {@link PaceException#NO_STATUS}. */
  public int statusWord() {
    return statusWord;
  }
}
