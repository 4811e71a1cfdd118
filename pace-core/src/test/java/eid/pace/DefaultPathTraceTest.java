package eid.pace;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.MinimalGroup;
import eid.pace.provider.ReferenceGroup;
import eid.pace.provider.Table;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.VariableBaseStrategy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the default asks of its group: every operation, on which operands, over which entries. */
class DefaultPathTraceTest {
  private final BuiltInGroups provider = new BuiltInGroups();
  private final Random random = new Random(5);
  private TracingGroup latest;

  @ParameterizedTest
  @MethodSource("eid.pace.provider.ReferenceGroup#standardized")
  void isTheSameForAllSecrets(DomainParameters parameters) throws BadKeyException {
    ReferenceGroup group = new ReferenceGroup(parameters);
    for (boolean prepared : new boolean[] {false, true}) {
      List<String> expected =
          trace(Algorithms.defaults(), group, group.randomScalar(random), 1, prepared);
      assertTrue(expected.size() > 2 * parameters.orderBits());
      for (BigInteger secret :
          List.of(ONE, TWO, group.order.subtract(ONE), group.randomScalar(random))) {
        assertEquals(
            expected,
            trace(Algorithms.defaults(), group, secret, secret.intValue() >> 1, prepared));
      }
    }
  }

  @Test
  void givesDoubleAndAddAway() throws BadKeyException {
    ReferenceGroup group = new ReferenceGroup(DomainParameters.standardized(13));
    Algorithms leaky = Algorithms.defaults().withVariableBase(new DoubleAndAdd());
    assertNotEquals(trace(leaky, group, ONE, 1, false), trace(leaky, group, TWO, 1, false));
  }

  @ParameterizedTest
  @MethodSource("eid.pace.provider.ReferenceGroup#standardized")
  void wipesEveryElementThatItMakes(DomainParameters parameters) throws BadKeyException {
    ReferenceGroup group = new ReferenceGroup(parameters);
    Algorithms algorithms = traced(Algorithms.defaults());
    handshake(algorithms, group, TWO, 1, true);
    handshake(algorithms, group, group.randomScalar(random), 1, false);
    assertTrue(latest.made.size() >= 6 && latest.made.stream().allMatch(latest::isIdentity));
    assertEquals(3, latest.trace.stream().filter(step -> step.startsWith("wipeTable")).count());
    assertEquals("wipeScratch", latest.trace.get(latest.trace.size() - 1));
  }

  private List<String> trace(
      Algorithms algorithms, ReferenceGroup group, BigInteger secret, int nonce, boolean prepared)
      throws BadKeyException {
    handshake(traced(algorithms), group, secret, nonce, prepared);
    return latest.trace;
  }

  private Algorithms traced(Algorithms algorithms) {
    return algorithms.withGroupProvider(
        parameters -> latest = new TracingGroup(provider.newGroup(parameters)));
  }

  private static void handshake(
      Algorithms algorithms, ReferenceGroup group, BigInteger secret, int nonce, boolean prepared)
      throws BadKeyException {
    KeyAgreement agreement =
        algorithms.newKeyAgreement(group.parameters, group.scalar(secret), group.scalar(secret));
    if (prepared) {
      agreement.prepare();
    }
    agreement.mapGeneric(group.scalar(BigInteger.valueOf(nonce)), group.timesGenerator(77));
    agreement.mappedGenerator();
    agreement.sharedSecret(group.timesGenerator(99));
    agreement.wipe();
  }

  private static final class DoubleAndAdd extends VariableBaseStrategy {
    @Override
    public Element multiply(Group group, byte[] scalar, Element point) {
      Element sum = group.newElement();
      for (int i = 8 * scalar.length - 1; i >= 0; i--) {
        group.twice(sum, sum);
        if (ReferenceGroup.number(scalar).testBit(i)) {
          group.add(sum, sum, point);
        }
      }
      return sum;
    }
  }

  /** Names each element and table by the order in which it first appears. */
  private static final class TracingGroup extends MinimalGroup {
    final List<String> trace = new ArrayList<>();
    final List<Element> made = new ArrayList<>();
    private final Map<Object, Integer> names = new IdentityHashMap<>();

    TracingGroup(Group real) {
      super(real);
    }

    private Group log(String step, Object... operands) {
      StringBuilder line = new StringBuilder(step);
      for (Object operand : operands) {
        line.append(' ').append(names.computeIfAbsent(operand, unused -> names.size()));
      }
      trace.add(line.toString());
      return real;
    }

    @Override
    public Element newElement() {
      made.add(log("new").newElement());
      return made.get(made.size() - 1);
    }

    @Override
    public Element decodeTrusted(byte[] encoding) {
      return log("decodeTrusted").decodeTrusted(encoding);
    }

    @Override
    public void copy(Element r, Element a) {
      log("copy", r, a).copy(r, a);
    }

    @Override
    public void add(Element r, Element a, Element b) {
      log("add", r, a, b).add(r, a, b);
    }

    @Override
    public void negate(Element r, Element a) {
      log("negate", r, a).negate(r, a);
    }

    @Override
    public void twice(Element r, Element a) {
      log("twice", r, a).twice(r, a);
    }

    @Override
    public Table newTable(Element[] elements) {
      return log("newTable", (Object[]) elements).newTable(elements);
    }

    @Override
    public Table oddMultiples(Element a, int count) {
      return log("oddMultiples " + count, a).oddMultiples(a, count);
    }

    @Override
    public void lookup(Element r, Table table, int first, int count, int index, int negate) {
      // A modular group does not hide a negation, so it belongs in the trace there.
      int shown = parameters().isEllipticCurve() ? 0 : negate;
      log("lookup " + first + " " + count + " " + shown, r, table)
          .lookup(r, table, first, count, index, negate);
    }

    @Override
    public void wipe(Table table) {
      log("wipeTable", table).wipe(table);
    }

    @Override
    public void wipe() {
      log("wipeScratch").wipe();
    }
  }
}
