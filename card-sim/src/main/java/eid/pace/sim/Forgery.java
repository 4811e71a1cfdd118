package eid.pace.sim;

/**
 * One way in which a signed document is not to be trusted. Forgeries combine. One that concerns a
 * proof changes nothing on a card that has none.
 */
public enum Forgery {
  /** DG1 has another name than the one that was signed. */
  CHANGED_DATA,

  /** DG2 has another portrait than the one that was signed. */
  CHANGED_PORTRAIT,

  /** Every file is the original's, and the chip runs each proof with a key of its own. */
  CLONE,

  /** A clone that shows its own public keys in DG14, DG15 and EF.CardSecurity. */
  REPLACED_KEY,

  /** DG14, DG15 and EF.CardSecurity are missing, from EF.COM too. EF.SOD still lists the groups. */
  WITHHELD_KEY_FILE,

  /** Chip Authentication, its mapping in PACE, and Active Authentication all get 6A80. */
  REFUSED_PROOF,

  /** The signer's certificate is on {@link TestCsca#crl()}. */
  REVOKED_SIGNER,

  /**
   * EF.CardAccess offers only the Generic Mapping with 3DES, though the signed files list better. A
   * card without PACE stays so, and its DG14 lists PACE.
   */
  DOWNGRADE,

  /** One bit of the signature of EF.SOD, and of EF.CardSecurity, is wrong. */
  WRONG_SIGNATURE,

  /** The document is consistent, and signed under another authority than {@link TestCsca}. */
  UNKNOWN_ISSUER,

  /** The signer's certificate ended with the year 2020. */
  EXPIRED_SIGNER
}
