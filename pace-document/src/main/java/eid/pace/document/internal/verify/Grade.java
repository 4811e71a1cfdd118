package eid.pace.document.internal.verify;

/** What one check means for the verdict, the worst first. */
public enum Grade {
  INVALID,
  INCOMPLETE,
  UNKNOWN_ISSUER,
  EXPIRED,

  /** It did not run, and that does not count against the document. */
  NOT_CHECKED,
  PASSED,

  /** The chip showed that it holds a private key whose public key the issuer signed. */
  PROVED;

  boolean isWorseThan(Grade other) {
    return compareTo(other) < 0;
  }

  boolean lowersVerdict() {
    return isWorseThan(NOT_CHECKED);
  }
}
