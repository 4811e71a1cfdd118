package eid.pace.provider.builtin;

import eid.pace.internal.field.Field;
import eid.pace.internal.util.SmallCache;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;

/**
 * Constant-time arithmetic for every curve and modular group, with no dependency.
 *
 * <p>No memory index depends on a value. The only branches that do are those of a point addition
 * whose operands are equal, opposite or infinite, which the constant-time strategies meet with
 * negligible probability whatever a card sends. A virtual machine is free to compile such code into
 * something that leaks, and some processors multiply in variable time.
 */
public final class BuiltInGroups implements GroupProvider {
  /** For each set of parameters, its Curve or its Field. */
  private final SmallCache constants = new SmallCache();

  /** A provider that works out each group's constants when it is first asked for. */
  public BuiltInGroups() {}

  public Group newGroup(DomainParameters parameters) {
    Object known = constants.get(parameters);
    if (parameters.isEllipticCurve()) {
      if (known == null) {
        known = constants.putIfAbsent(parameters, new Curve(parameters));
      }
      return CurveGroup.create(parameters, (Curve) known);
    }
    if (known == null) {
      known = constants.putIfAbsent(parameters, Field.of(parameters.prime()));
    }
    return ModularGroup.create(parameters, (Field) known);
  }
}
