package eid.pace.internal.field;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/**
 * Takes the place of the core's index of kernels in the MIDlet's jar, which has room for two of the
 * eleven. The shrinker then drops the others, and their curves run on the looped field.
 */
final class Kernels {
  private static final int NIST_P256 = 12;
  private static final int BRAINPOOL_P256 = 13;

  private Kernels() {}

  /** The kernel for this prime, or null. */
  static Field create(byte[] prime) {
    if (Bytes.equal(prime, DomainParameters.standardized(BRAINPOOL_P256).prime())) {
      return Brainpool256.create(prime);
    }
    if (Bytes.equal(prime, DomainParameters.standardized(NIST_P256).prime())) {
      return Nist256.create(prime);
    }
    return null;
  }
}
