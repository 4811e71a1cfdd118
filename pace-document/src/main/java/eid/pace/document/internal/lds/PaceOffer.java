package eid.pace.document.internal.lds;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A PACEInfo, as far as a downgrade can show in it. Immutable. */
public final class PaceOffer {
  private static final int CHIP_AUTHENTICATION_MAPPING = 6;
  private static final String[] CIPHERS = {"3DES", "AES-128", "AES-192", "AES-256"};

  private final int mapping;
  private final int cipher;
  private final @Nullable BigInteger parameterId;

  PaceOffer(int mapping, int cipher, @Nullable BigInteger parameterId) {
    this.mapping = mapping;
    this.cipher = cipher;
    this.parameterId = parameterId;
  }

  boolean authenticatesChip() {
    return mapping == CHIP_AUTHENTICATION_MAPPING;
  }

  /** Whether a terminal loses nothing by running this in place of the other. */
  public boolean isAsStrongAs(PaceOffer other) {
    return cipher >= other.cipher
        && Objects.equals(parameterId, other.parameterId)
        && (authenticatesChip() || !other.authenticatesChip());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PaceOffer)) {
      return false;
    }
    PaceOffer offer = (PaceOffer) other;
    return mapping == offer.mapping
        && cipher == offer.cipher
        && Objects.equals(parameterId, offer.parameterId);
  }

  @Override
  public int hashCode() {
    return Objects.hash(mapping, cipher, parameterId);
  }

  @Override
  public String toString() {
    return (authenticatesChip() ? "PACE with Chip Authentication Mapping and " : "PACE with ")
        + CIPHERS[cipher - 1]
        + (parameterId == null ? "" : " on group " + parameterId);
  }
}
