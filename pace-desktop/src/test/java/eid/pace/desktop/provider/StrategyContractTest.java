package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import eid.pace.desktop.internal.StrategyNames;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.ReferenceGroup;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.FixedBaseStrategy;
import eid.pace.strategy.SumStrategy;
import eid.pace.strategy.VariableBaseStrategy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every strategy on every provider, against {@link ReferenceGroup}. */
class StrategyContractTest {
  /** The usual curve, a dedicated field, an order that is longer than p, and a modular group. */
  private static final List<ReferenceGroup> ORACLES =
      Stream.of(
              DomainParameters.standardized(13),
              DomainParameters.standardized(8),
              ReferenceGroup.namedCurve("secp160r1"),
              ReferenceGroup.smallModularGroup())
          .map(ReferenceGroup::new)
          .toList();

  static Stream<Arguments> variableBase() {
    return onEveryProvider(StrategyNames.variableBaseNames());
  }

  static Stream<Arguments> fixedBase() {
    return onEveryProvider(StrategyNames.fixedBaseNames());
  }

  static Stream<Arguments> sum() {
    return onEveryProvider(StrategyNames.sumNames());
  }

  private static Stream<Arguments> onEveryProvider(List<String> names) {
    return Arrays.stream(Providers.values())
        .flatMap(provider -> names.stream().map(name -> Arguments.of(name, provider)));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource
  void variableBase(String name, Providers provider) {
    VariableBaseStrategy strategy = StrategyNames.variableBase(name);
    for (ReferenceGroup oracle : ORACLES) {
      Group group = provider.get().newGroup(oracle.parameters);
      Element point = group.decode(oracle.timesGenerator(5));
      for (byte[] scalar : scalars(oracle)) {
        byte[] argument = scalar.clone();
        Element product = strategy.multiply(group, argument, point);
        expect(oracle, group, times(scalar, 5), product);
        assertArrayEquals(scalar, argument, "the scalar has changed");
        group.wipe(product);
      }
      expect(oracle, group, BigInteger.valueOf(5), point);
    }
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource
  void fixedBase(String name, Providers provider) {
    FixedBaseStrategy strategy = StrategyNames.fixedBase(name);
    for (ReferenceGroup oracle : ORACLES) {
      var groups = provider.get();
      BasePoint base = new BasePoint(groups.newGroup(oracle.parameters));
      for (byte[] scalar : scalars(oracle)) {
        // As in a terminal, each handshake's group reads the table that the first one built.
        Group group = groups.newGroup(oracle.parameters);
        byte[] argument = scalar.clone();
        Element product = strategy.multiply(group, argument, base);
        expect(oracle, group, times(scalar, 1), product);
        assertArrayEquals(scalar, argument, "the scalar has changed");
        group.wipe(product);
      }
      expect(oracle, groups.newGroup(oracle.parameters), BigInteger.ONE, base.element());
    }
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource
  void sum(String name, Providers provider) {
    SumStrategy strategy = StrategyNames.sum(name);
    for (ReferenceGroup oracle : ORACLES) {
      Group group = provider.get().newGroup(oracle.parameters);
      BasePoint base = new BasePoint(group);
      List<byte[]> scalars = scalars(oracle);
      byte[] zero = scalars.get(0);
      byte[] half = scalars.get(1);
      byte[] first = scalars.get(2);
      byte[] second = scalars.get(3);
      List<Sum> sums =
          List.of(
              new Sum(first, new byte[][] {second}, 5),
              new Sum(half, new byte[][] {second}, 5),
              new Sum(zero, new byte[][] {first}, 5),
              new Sum(first, new byte[][] {zero}, 5),
              new Sum(zero, new byte[][] {zero}, 5),
              // A card may send G or -G, so that equal and opposite points meet.
              new Sum(first, new byte[][] {first}, 1),
              new Sum(first, new byte[][] {first}, -1),
              new Sum(half, new byte[][] {first, half}, 5, -1));
      for (Sum sum : sums) {
        sum.check(strategy, oracle, group, base);
      }
      expect(oracle, group, BigInteger.ONE, base.element());
    }
  }

  /** A sum whose points are the given multiples of the generator. */
  private record Sum(byte[] baseScalar, byte[][] scalars, int... multiples) {
    void check(SumStrategy strategy, ReferenceGroup oracle, Group group, BasePoint base) {
      BigInteger expected = times(baseScalar, 1);
      Element[] points = new Element[multiples.length];
      byte[][] arguments = new byte[multiples.length][];
      for (int i = 0; i < points.length; i++) {
        points[i] = group.decode(oracle.timesGenerator(multiples[i]));
        arguments[i] = scalars[i].clone();
        expected = expected.add(times(scalars[i], multiples[i]));
      }
      byte[] baseArgument = baseScalar.clone();
      Element total = strategy.sum(group, baseArgument, base, arguments, points);
      expect(oracle, group, expected, total);
      group.wipe(total);
      assertArrayEquals(baseScalar, baseArgument, "the generator's scalar has changed");
      assertArrayEquals(scalars, arguments, "a scalar has changed");
      for (int i = 0; i < points.length; i++) {
        expect(oracle, group, BigInteger.valueOf(multiples[i]), points[i]);
      }
    }
  }

  /** Zero, one of half the length, two random ones, and then the edges. */
  private static List<byte[]> scalars(ReferenceGroup oracle) {
    int length = oracle.parameters.order().length;
    Random random = new Random(1);
    List<byte[]> scalars = new ArrayList<>();
    scalars.add(new byte[length]);
    scalars.add(ReferenceGroup.lowBytes(oracle.randomScalar(random), length / 2));
    Stream.of(
            oracle.randomScalar(random),
            oracle.randomScalar(random),
            BigInteger.ONE,
            BigInteger.TWO,
            oracle.order.subtract(BigInteger.ONE),
            oracle.order.subtract(BigInteger.TWO),
            BigInteger.ONE.shiftLeft(oracle.order.bitLength() - 1).subtract(BigInteger.ONE))
        .forEach(k -> scalars.add(ReferenceGroup.lowBytes(k, length)));
    return scalars;
  }

  private static BigInteger times(byte[] scalar, int multiple) {
    return new BigInteger(1, scalar).multiply(BigInteger.valueOf(multiple));
  }

  private static void expect(
      ReferenceGroup oracle, Group group, BigInteger multiple, Element actual) {
    assertArrayEquals(
        oracle.timesGenerator(multiple),
        group.encode(actual),
        () -> oracle + ": " + multiple.toString(16) + " times the generator");
  }
}
