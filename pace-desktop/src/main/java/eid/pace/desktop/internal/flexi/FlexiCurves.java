package eid.pace.desktop.internal.flexi;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;

/** The way into this package, which links only inside a {@code FlexiProviderLoader}. */
public final class FlexiCurves implements GroupProvider {
  @Override
  public Group newGroup(DomainParameters parameters) {
    return new FlexiCurve(parameters);
  }
}
