package eid.pace.benchmarks.user;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.ReferenceGroup;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.ConstantTimeComb;
import eid.pace.strategy.ConstantTimeWindow;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.LimLee;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import eid.pace.strategy.WindowNaf;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Compares a user's class with schoolbook arithmetic on the benchmarks' curve. In a handshake, the
 * same mistake would look like a wrong password.
 */
final class ReferenceCheck {
  private static final DomainParameters CURVE = DomainParameters.standardized(13);
  private static final ReferenceGroup REFERENCE = new ReferenceGroup(CURVE);
  private static final BigInteger ORDER = REFERENCE.order;
  private static final int RANDOM_SCALARS = 12;
  private static final int NONCE_BYTES = 16;

  /** The logarithms of the points to multiply: a card can send the generator or its negative. */
  private static final List<BigInteger> POINTS =
      List.of(ONE, ORDER.subtract(ONE), ORDER.shiftRight(3));

  private final UserClass subject;
  private Group group;
  private String doing = "its start";

  private ReferenceCheck(UserClass subject) {
    this.subject = subject;
  }

  static void run(UserClass subject) throws IOException {
    ReferenceCheck check = new ReferenceCheck(subject);
    try {
      check.all();
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      throw new IOException(subject.name() + " threw " + e + " in " + check.doing, e);
    }
  }

  private void all() throws IOException {
    boolean provider = subject.is(GroupProvider.class);
    group = (provider ? subject.create(GroupProvider.class) : new BuiltInGroups()).newGroup(CURVE);
    if (provider) {
      operations();
      variableBase(new ConstantTimeWindow(5));
      variableBase(new WindowNaf(5));
      fixedBase(new ConstantTimeComb(5, 1));
      fixedBase(new LimLee(5, 2));
    } else if (subject.is(VariableBaseStrategy.class)) {
      variableBase(subject.create(VariableBaseStrategy.class));
    } else if (subject.is(FixedBaseStrategy.class)) {
      fixedBase(subject.create(FixedBaseStrategy.class));
    } else {
      sum(subject.create(SumStrategy.class));
    }
  }

  /** Small multiples meet every special case: equal, opposite and infinite operands. */
  private void operations() throws IOException {
    for (int i = -2; i <= 2; i++) {
      BigInteger a = BigInteger.valueOf(i);
      inPlace("twice(%dG)".formatted(i), a, 2 * i, r -> group.twice(r, r));
      inPlace("triple(%dG)".formatted(i), a, 3 * i, r -> group.triple(r, r));
      inPlace("quintuple(%dG)".formatted(i), a, 5 * i, r -> group.quintuple(r, r));
      inPlace("negate(%dG)".formatted(i), a, -i, r -> group.negate(r, r));
      for (int j = -2; j <= 2; j++) {
        BigInteger b = BigInteger.valueOf(j);
        inPlace("add(%dG, %dG)".formatted(i, j), a, i + j, r -> group.add(r, r, point(b)));
        inPlace(
            "subtract(%dG, %dG)".formatted(i, j), a, i - j, r -> group.subtract(r, r, point(b)));
      }
    }
  }

  private void variableBase(VariableBaseStrategy strategy) throws IOException {
    for (byte[] scalar : scalars()) {
      BigInteger k = ReferenceGroup.number(scalar);
      for (BigInteger log : POINTS) {
        expect(
            "k * P for k = %x and P = %x * G".formatted(k, log),
            k.multiply(log),
            () -> strategy.multiply(group, scalar, point(log)));
      }
    }
  }

  private void fixedBase(FixedBaseStrategy strategy) throws IOException {
    BasePoint base = new BasePoint(group);
    for (byte[] scalar : scalars()) {
      BigInteger k = ReferenceGroup.number(scalar);
      expect("k * G for k = %x".formatted(k), k, () -> strategy.multiply(group, scalar, base));
    }
  }

  private void sum(SumStrategy strategy) throws IOException {
    BasePoint base = new BasePoint(group);
    List<byte[]> scalars = scalars();
    for (int i = 0; i < 2 * scalars.size(); i++) {
      // Each scalar meets itself, and its neighbour.
      byte[] first = scalars.get(i / 2);
      byte[] second = scalars.get((i + 1) / 2 % scalars.size());
      BigInteger j = ReferenceGroup.number(first);
      BigInteger k = ReferenceGroup.number(second);
      for (BigInteger log : POINTS) {
        String terms = " for j = %x, k = %x and P = %x * G".formatted(j, k, log);
        expect(
            "j * G + k * P" + terms,
            j.add(k.multiply(log)),
            () ->
                strategy.sum(
                    group, first, base, new byte[][] {second}, new Element[] {point(log)}));
        expect(
            "j * G + k * P + j * 2G" + terms,
            j.multiply(BigInteger.valueOf(3)).add(k.multiply(log)),
            () ->
                strategy.sum(
                    group,
                    first,
                    base,
                    new byte[][] {second, first},
                    new Element[] {point(log), point(TWO)}));
      }
    }
  }

  private static List<byte[]> scalars() {
    List<byte[]> scalars = new ArrayList<>();
    BigInteger topBit = ONE.shiftLeft(ORDER.bitLength() - 1);
    for (BigInteger edge :
        List.of(ZERO, ONE, TWO, topBit.subtract(ONE), topBit, ORDER.subtract(ONE))) {
      scalars.add(REFERENCE.scalar(edge));
    }
    Random random = new Random(1);
    for (int i = 0; i < RANDOM_SCALARS; i++) {
      scalars.add(REFERENCE.scalar(REFERENCE.randomScalar(random)));
    }
    scalars.add(ReferenceGroup.lowBytes(REFERENCE.randomScalar(random), NONCE_BYTES));
    return scalars;
  }

  private Element point(BigInteger log) {
    return log.signum() == 0 ? group.newElement() : group.decode(REFERENCE.timesGenerator(log));
  }

  private void inPlace(String what, BigInteger start, int log, Change change) throws IOException {
    expect(
        what,
        BigInteger.valueOf(log),
        () -> {
          Element r = point(start);
          change.apply(r);
          return r;
        });
  }

  private void expect(String what, BigInteger log, Supplier<Element> result) throws IOException {
    doing = what;
    if (!Arrays.equals(REFERENCE.timesGenerator(log), group.encode(result.get()))) {
      throw new IOException(
          "%s differs from the reference on %s, in %s"
              .formatted(subject.name(), CURVE.name(), what));
    }
  }

  private interface Change {
    void apply(Element r);
  }
}
