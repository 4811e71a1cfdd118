package eid.pace.document;

import java.util.Locale;

/**
 * How far a document can be trusted. The worst comes first, and the worst that applies is given.
 */
public enum Verdict {
  /**
   * A check failed: a hash, a signature, a revoked signer, a wrong proof by the chip, another
   * state's authority, or a downgrade.
   */
  INVALID,

  /** A check that the document calls for could not run, since a file or a proof was withheld. */
  INCOMPLETE,

  /** The document is consistent in itself, but no trusted state vouches for it. */
  UNKNOWN_ISSUER,

  /**
   * All holds, but the signer's or the state's certificate is not valid at the time of checking.
   * The document's own date of expiry is a {@link Note}, and no verdict.
   */
  EXPIRED,

  /**
   * A trusted state signed the data. The chip has no means of proof, or was not there to ask, so it
   * may be a copy.
   */
  SIGNED_ONLY,

  /** A trusted state signed the data, and the chip proved that it is the original. */
  GENUINE;

  /** The name in lower case with hyphens, such as {@code signed-only}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
