package eid.pace.document.internal.lds;

import org.bouncycastle.util.BigIntegers;
import org.jspecify.annotations.Nullable;

/** One way to run Chip Authentication: a key of the chip's, a version and a cipher. Immutable. */
public final class ChipAuthenticationOffer {
  private final ChipKey key;
  private final int version;
  private final int cipher;

  ChipAuthenticationOffer(ChipKey key, int version, int cipher) {
    this.key = key;
    this.version = version;
    this.cipher = cipher;
  }

  public int version() {
    return version;
  }

  /** The last arc of the protocol's OID: 1 is 3DES, and 2 to 4 are AES-128, -192 and -256. */
  public int cipher() {
    return cipher;
  }

  public boolean isEllipticCurve() {
    return key.ellipticCurve;
  }

  /** Unsigned and without leading zeros, as the chip wants it. */
  public byte @Nullable [] keyId() {
    return key.id == null ? null : BigIntegers.asUnsignedByteArray(key.id);
  }

  /** The key's AlgorithmIdentifier, which names or spells out its group. */
  public byte[] algorithmIdentifier() {
    return key.algorithm.clone();
  }

  /** The encoded point, or the unsigned DH value. Nobody has validated it yet. */
  public byte[] publicKey() {
    return key.value.clone();
  }
}
