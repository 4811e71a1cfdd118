package eid.pace.internal.agreement;

import eid.pace.internal.field.Field;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.strategy.BasePoint;

/** What all handshakes on one group and provider share. It is thread-safe and holds no secret. */
public final class GroupContext {
  /**
   * The default's full table costs most of a handshake to build, and saves a tenth of each one
   * after. So it waits for a terminal that shows signs of doing many.
   */
  private static final int HANDSHAKES_WITHOUT_TABLES = 3;

  private final GroupProvider provider;
  private final DomainParameters parameters;
  private final BasePoint basePoint;
  private final Field scalarField;
  private IntegratedMapping integratedMapping;
  private int handshakes;

  public GroupContext(GroupProvider provider, DomainParameters parameters) {
    this.provider = provider;
    this.parameters = parameters;
    this.basePoint = new BasePoint(newGroup());
    this.scalarField = Field.of(parameters.order());
  }

  public Group newGroup() {
    return provider.newGroup(parameters);
  }

  public BasePoint basePoint() {
    return basePoint;
  }

  Scalars newScalars() {
    return new Scalars(scalarField);
  }

  synchronized IntegratedMapping integratedMapping() {
    if (integratedMapping == null) {
      integratedMapping = new IntegratedMapping(parameters);
    }
    return integratedMapping;
  }

  /** Counts a handshake that was not prepared ahead, and says whether it should build tables. */
  synchronized boolean tablesAreDue() {
    if (handshakes == HANDSHAKES_WITHOUT_TABLES) {
      return true;
    }
    handshakes++;
    return false;
  }
}
