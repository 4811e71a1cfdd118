package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;

/** An {@link EphemeralKey} on the terminal's own arithmetic, for one thread at a time. */
public final class GroupKey implements EphemeralKey {
  private final Multiplier multiplier;
  private final byte[] privateKey;
  private final byte[] publicKey;
  private boolean spent;

  /** Draws the private key, and computes the public one. */
  public GroupKey(Multiplier multiplier, SecretSource source) {
    this.multiplier = multiplier;
    this.privateKey = source.privateKey(multiplier.group.parameters().order());
    byte[] encoded = null;
    try {
      encoded = multiplier.encodeAndWipe(multiplier.timesGenerator(privateKey));
    } finally {
      if (encoded == null) {
        wipe();
      }
    }
    this.publicKey = encoded;
  }

  public boolean isEllipticCurve() {
    return multiplier.group.parameters().isEllipticCurve();
  }

  public byte[] publicKey() {
    return Bytes.copy(publicKey);
  }

  public byte[] agree(byte[] chipKey) throws BadKeyException {
    if (spent) {
      throw new RuntimeException("The ephemeral key has been used");
    }
    try {
      byte[] key = Keys.atFullWidth(multiplier.group.parameters(), chipKey);
      return multiplier.sharedSecret(privateKey, multiplier.decodeOther(key, publicKey));
    } finally {
      wipe();
    }
  }

  public void wipe() {
    if (!spent) {
      spent = true;
      Bytes.wipe(privateKey);
      multiplier.group.wipe();
    }
  }
}
