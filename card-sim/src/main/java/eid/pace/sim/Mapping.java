package eid.pace.sim;

/** How PACE turns its nonce into a generator. The parameter id decides between DH and ECDH. */
public enum Mapping {
  /** The Generic Mapping (GM), on every group. */
  GENERIC,

  /** The Integrated Mapping (IM), on every group but P-224 (id 10). */
  INTEGRATED,

  /** The Chip Authentication Mapping (CAM), on curves and with AES. */
  CHIP_AUTHENTICATION
}
