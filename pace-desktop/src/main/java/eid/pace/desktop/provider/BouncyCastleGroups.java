package eid.pace.desktop.provider;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;

/**
 * Every curve and modular group on Bouncy Castle, in <b>variable time</b>: for comparisons, not for
 * a real password. That holds under the constant-time strategies too, and since Bouncy Castle's
 * numbers are immutable, secrets cannot be wiped.
 *
 * <p>The NIST curves get Bouncy Castle's dedicated fields. Modular groups run on {@link
 * java.math.BigInteger}, as its own Diffie-Hellman does.
 */
public final class BouncyCastleGroups implements GroupProvider {
  private final GroupProvider curves;

  /**
   * A provider that sets each curve up when it is first asked for.
   *
   * @throws IllegalStateException if Bouncy Castle is not on the class path
   */
  public BouncyCastleGroups() {
    OptionalLibraries.requireBouncyCastle();
    curves = BouncyCastleCurve.provider();
  }

  @Override
  public Group newGroup(DomainParameters parameters) {
    return parameters.isEllipticCurve()
        ? curves.newGroup(parameters)
        : new BigIntegerGroup(parameters);
  }
}
