package eid.pace.internal.agreement;

import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.Precomputation;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;

/** One handshake's group, bound to the chosen strategies. */
public final class Multiplier {
  final GroupContext context;
  final Group group;
  final Scalars scalars;
  private final BasePoint base;
  private final FixedBaseStrategy fixedBase;
  private final VariableBaseStrategy variableBase;
  private final SumStrategy sum;

  public Multiplier(
      GroupContext context,
      FixedBaseStrategy fixedBase,
      VariableBaseStrategy variableBase,
      SumStrategy sum) {
    this.context = context;
    this.group = context.newGroup();
    this.scalars = context.newScalars();
    this.base = context.basePoint();
    this.fixedBase = fixedBase;
    this.variableBase = variableBase;
    this.sum = sum;
  }

  void buildTables() {
    build(fixedBase.precomputation());
    build(sum.precomputation());
  }

  Element timesGenerator(byte[] scalar) {
    return fixedBase.multiply(group, scalar, base);
  }

  Element times(byte[] scalar, Element point) {
    return variableBase.multiply(group, scalar, point);
  }

  Element sum(byte[] generatorScalar, byte[][] pointScalars, Element[] points) {
    return sum.sum(group, generatorScalar, base, pointScalars, points);
  }

  private void build(Precomputation recipe) {
    if (recipe != null) {
      base.table(group, recipe);
    }
  }
}
