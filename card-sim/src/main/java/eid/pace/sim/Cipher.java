package eid.pace.sim;

/** The cipher and MAC of a PACE suite and of the secure messaging that follows it. */
public enum Cipher {
  /** Two-key 3DES with the retail MAC. */
  TRIPLE_DES(1),

  /** AES-128 with CMAC. */
  AES_128(2),

  /** AES-192 with CMAC. */
  AES_192(3),

  /** AES-256 with CMAC. */
  AES_256(4);

  private final int arc;

  Cipher(int arc) {
    this.arc = arc;
  }

  /** Returns the last arc of the protocol's OID. */
  int arc() {
    return arc;
  }
}
