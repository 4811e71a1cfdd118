package eid.pace.provider.builtin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.internal.field.BoundedField;
import eid.pace.internal.field.Field;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.ReferenceGroup;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.ConstantTimeComb;
import eid.pace.strategy.ConstantTimeInterleaving;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JacobianTest {
  private BoundedField field;
  private Group group;

  /** By induction: from points at the limits that Point states, no result is beyond them. */
  @ParameterizedTest
  @ValueSource(strings = {"secp256r1", "secp256k1"})
  void noNumberOutgrowsItsBound(String curve) {
    use(ReferenceGroup.namedCurve(curve));
    List<Consumer<Point>> operations =
        List.of(
            r -> group.twice(r, r),
            r -> group.triple(r, r),
            r -> group.quintuple(r, r),
            r -> group.add(r, r, atTheLimits(0)),
            r -> group.add(r, r, atTheLimits(2)),
            r -> group.subtract(r, r, atTheLimits(2)),
            r -> group.normalize(new Element[] {r, atTheLimits(2)}),
            r -> group.lookup(r, group.oddMultiples(r, 128), 0, 128, 5, 0));
    for (Consumer<Point> operation : operations) {
      Point point = atTheLimits(1);
      operation.accept(point);
      field.assertCarriedWithin(point.x, 6);
      field.assertCarriedWithin(point.y, 2);
      field.assertCarriedWithin(point.z, 2);
    }
  }

  /** An addition that met equal or opposite points would show as a different list of products. */
  @ParameterizedTest
  @CsvSource({"5, 1", "6, 4"})
  void aCardCannotProvokeASpecialCase(int teeth, int blocks) {
    ReferenceGroup reference = new ReferenceGroup(DomainParameters.standardized(9));
    use(reference.parameters);
    BasePoint base = new BasePoint(group);
    ConstantTimeComb comb = new ConstantTimeComb(teeth, blocks);
    base.table(group, comb);
    Random random = new Random(3);
    List<String> first = null;
    for (int y : new int[] {1, -1, 2, -2, 3, 31, 32, -33}) {
      Element[] points = {group.decode(reference.timesGenerator(y))};
      for (int i = 0; i < 40; i++) {
        byte[] a = i == 0 ? new byte[1] : reference.scalar(reference.randomScalar(random));
        byte[][] b = {reference.scalar(reference.randomScalar(random))};
        field.log.clear();
        group.encode(new ConstantTimeInterleaving(comb, 5).sum(group, a, base, b, points));
        first = first == null ? List.copyOf(field.log) : first;
        assertEquals(first, field.log);
      }
    }
    assertTrue(first.size() > 2000);
  }

  private void use(DomainParameters parameters) {
    field = new BoundedField(Field.ofCurve(parameters.prime()));
    group = CurveGroup.create(parameters, new Curve(parameters, field));
  }

  private Point atTheLimits(int doublings) {
    Point point = (Point) group.decode(group.parameters().generator());
    for (int i = 0; i < doublings; i++) {
      group.twice(point, point);
    }
    field.assume(point.x, 6);
    field.assume(point.y, 2);
    field.assume(point.z, 2);
    return point;
  }
}
