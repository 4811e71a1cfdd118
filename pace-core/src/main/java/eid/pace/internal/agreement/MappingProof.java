package eid.pace.internal.agreement;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.Element;

/** The chip's proof in Chip Authentication Mapping (ICAO Doc 9303 part 11, 4.4.3.5). */
public final class MappingProof {
  private final byte[] scalar;
  private final byte[] chipMappingKey;

  MappingProof(byte[] scalar, byte[] chipMappingKey) {
    this.scalar = scalar;
    this.chipMappingKey = chipMappingKey;
  }

  /** Whether the scalar times this static key is the chip's mapping key. */
  public boolean holdsFor(byte[] staticKey, Multiplier multiplier) throws BadKeyException {
    Element key = multiplier.decode(staticKey);
    Element product = multiplier.times(multiplier.scalars.reduce(scalar), key);
    return Bytes.equal(multiplier.encodeFinite(product), chipMappingKey);
  }
}
