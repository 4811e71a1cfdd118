package eid.pace.internal.agreement;

/** The terminal's key pair for one Chip Authentication. The private key never leaves it. */
public interface EphemeralKey {
  boolean isEllipticCurve();

  /** An uncompressed point, or a residue with or without its leading zeros. */
  byte[] publicKey();

  /** The shared x-coordinate or residue, at the field's full width. It works once. */
  byte[] agree(byte[] chipKey) throws BadKeyException;

  void wipe();
}
