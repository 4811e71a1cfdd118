package eid.pace.strategy;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.ReferenceGroup;
import eid.pace.provider.builtin.BuiltInGroups;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every variable-time strategy at every width, against Bouncy Castle and BigInteger. */
class VariableTimeStrategiesTest {
  /** Orders of 192 bits just below a power of 2, of 256 and of 161 bits, and a modular group. */
  static Stream<DomainParameters> groups() {
    return Stream.of(
        DomainParameters.standardized(8),
        DomainParameters.standardized(13),
        ReferenceGroup.namedCurve("secp160r1"),
        DomainParameters.standardized(0));
  }

  @ParameterizedTest
  @MethodSource("groups")
  void variableBase(DomainParameters parameters) {
    Bench bench = new Bench(parameters);
    BigInteger logarithm = bench.random();
    Element point = bench.point(logarithm);
    variableBaseStrategies()
        .forEach(
            (name, strategy) -> {
              for (BigInteger k : bench.scalars) {
                byte[] scalar = bench.bytes(k);
                Element product = strategy.multiply(bench.group, scalar, point);
                bench.check(name, k.multiply(logarithm), product);
                bench.checkUnchanged(name, k, scalar);
                bench.group.wipe(product);
              }
              bench.check(name + " changed its point", logarithm, point);
              Element identity = bench.group.newElement();
              bench.check(name, ZERO, strategy.multiply(bench.group, new byte[] {77}, identity));
            });
  }

  @ParameterizedTest
  @MethodSource("groups")
  void fixedBase(DomainParameters parameters) {
    Bench bench = new Bench(parameters);
    fixedBaseStrategies()
        .forEach(
            (name, strategy) -> {
              for (BigInteger k : bench.scalars) {
                byte[] scalar = bench.bytes(k);
                Element product = strategy.multiply(bench.group, scalar, bench.base);
                bench.check(name, k, product);
                bench.checkUnchanged(name, k, scalar);
                bench.group.wipe(product);
              }
              bench.check(name + " changed the generator", ONE, bench.base.element());
            });
  }

  @ParameterizedTest
  @MethodSource("groups")
  void sums(DomainParameters parameters) {
    Bench bench = new Bench(parameters);
    BigInteger k = bench.random();
    BigInteger minusOne = bench.order.subtract(ONE);
    List<BigInteger> logarithms = List.of(ONE, minusOne, TWO, bench.random(), bench.random());
    List<List<BigInteger>> cases = new ArrayList<>();
    cases.add(List.of(k, k, ONE));
    cases.add(List.of(k, k, minusOne));
    cases.add(List.of(ZERO, ZERO, TWO, ZERO, ONE));
    cases.add(List.of(minusOne, minusOne, ONE, minusOne, minusOne));
    for (int i = 0; i < bench.scalars.size(); i++) {
      List<BigInteger> numbers = new ArrayList<>(List.of(bench.scalars.get(i)));
      for (int point = 0; point <= i % 3; point++) {
        numbers.add(bench.anyOf(bench.scalars));
        numbers.add(bench.anyOf(logarithms));
      }
      cases.add(numbers);
    }
    sumStrategies()
        .forEach((name, strategy) -> cases.forEach(c -> bench.checkSum(name, strategy, c)));
  }

  @Test
  void everySmallScalarIsRight() {
    Bench bench = new Bench(ReferenceGroup.namedCurve("secp160r1"));
    variableBaseStrategies()
        .forEach(
            (name, strategy) -> {
              for (int k = 0; k < 256; k++) {
                byte[] scalar = {(byte) k};
                Element product = strategy.multiply(bench.group, scalar, bench.base.element());
                bench.check(name, BigInteger.valueOf(k), product);
              }
            });
  }

  @Test
  void parametersOutOfRangeAreRefused() {
    List<Executable> mistakes =
        List.of(
            () -> new WindowNaf(1),
            () -> new WindowNaf(9),
            () -> new SlidingWindowNaf(1),
            () -> new MultibaseChain(9),
            () -> new FixedWindow(0),
            () -> new FixedWindow(9),
            () -> new FixedWindowNaf(1),
            () -> new LimLee(0, 1),
            () -> new LimLee(13, 1),
            () -> new LimLee(4, 0),
            () -> new LimLee(4, 65),
            () -> new Simultaneous(0),
            () -> new SimultaneousSliding(5),
            () -> new Interleaving(1, 5),
            () -> new Interleaving(5, 9),
            () -> new StoredInterleaving(9, 5),
            () -> new StoredInterleaving(5, 1),
            () -> new InterleavedLimLee(7, 5),
            () -> new InterleavedLimLee(513, 5),
            () -> new InterleavedLimLee(128, 1));
    for (Executable mistake : mistakes) {
      String message = assertThrows(IllegalArgumentException.class, mistake).getMessage();
      assertTrue(message.matches("The .* must be \\d+ to \\d+, not \\d+"), message);
    }
  }

  private static Map<String, VariableBaseStrategy> variableBaseStrategies() {
    Map<String, VariableBaseStrategy> all = new LinkedHashMap<>();
    all.put("binary", new Binary());
    all.put("NAF", new Naf());
    for (int width = 2; width <= 8; width++) {
      all.put("w-NAF " + width, new WindowNaf(width));
      all.put("sliding " + width, new SlidingWindowNaf(width));
      all.put("multibase " + width, new MultibaseChain(width));
    }
    return all;
  }

  private static Map<String, FixedBaseStrategy> fixedBaseStrategies() {
    List<FixedBaseStrategy> all = new ArrayList<>();
    all.addAll(List.of(new FixedBinary(), new FixedWindow(1), new LimLee(12, 1)));
    for (int width = 2; width <= 8; width++) {
      all.addAll(List.of(new FixedWindow(width), new FixedWindowNaf(width)));
    }
    for (int rows = 1; rows <= 8; rows++) {
      for (int blocks : new int[] {1, 2, 3, rows <= 4 ? 64 : 7}) {
        all.add(new LimLee(rows, blocks));
      }
    }
    Map<String, FixedBaseStrategy> named = new LinkedHashMap<>();
    all.forEach(strategy -> named.put(strategy.precomputation().name(), strategy));
    return named;
  }

  private static Map<String, SumStrategy> sumStrategies() {
    Map<String, SumStrategy> all = new LinkedHashMap<>();
    all.put("JSF", new JointSparseForm());
    for (int width = 1; width <= 4; width++) {
      all.put("simultaneous " + width, new Simultaneous(width));
      all.put("sliding " + width, new SimultaneousSliding(width));
    }
    int[] pieceBits = {8, 13, 64, 128, 80, 512, 161};
    for (int width = 2; width <= 8; width++) {
      all.put("interleaving " + width, new Interleaving(10 - width, width));
      all.put("stored " + width, new StoredInterleaving(10 - width, width));
      all.put("ILLC " + width, new InterleavedLimLee(pieceBits[width - 2], width));
    }
    return all;
  }

  /** A group, its oracle and awkward scalars. Points are known by their logarithms. */
  private static final class Bench {
    final Group group;
    final BasePoint base;
    final BigInteger order;
    final List<BigInteger> scalars = new ArrayList<>();
    private final ReferenceGroup reference;
    private final Random random = new Random(4);
    private final Map<BigInteger, byte[]> known = new HashMap<>();

    Bench(DomainParameters parameters) {
      reference = new ReferenceGroup(parameters);
      group = new BuiltInGroups().newGroup(parameters);
      base = new BasePoint(group);
      order = reference.order;
      BigInteger top = ONE.shiftLeft(order.bitLength() - 1);
      scalars.addAll(List.of(ZERO, ONE, TWO, order.subtract(ONE), order.subtract(TWO)));
      scalars.addAll(List.of(top, top.subtract(ONE), top.divide(BigInteger.valueOf(3))));
      scalars.add(ONE.shiftLeft(120).subtract(ONE));
      scalars.add(BigInteger.valueOf(15).pow(30));
      scalars.add(new BigInteger(128, random));
      for (int i = 0; i < 4; i++) {
        scalars.add(random());
      }
    }

    BigInteger random() {
      return reference.randomScalar(random);
    }

    BigInteger anyOf(List<BigInteger> numbers) {
      return numbers.get(random.nextInt(numbers.size()));
    }

    /** At the order's length, or without leading zeros. */
    byte[] bytes(BigInteger k) {
      return random.nextBoolean() ? reference.scalar(k) : BigIntegers.asUnsignedByteArray(k);
    }

    Element point(BigInteger logarithm) {
      return group.decodeTrusted(expected(logarithm));
    }

    void check(String name, BigInteger logarithm, Element actual) {
      assertArrayEquals(expected(logarithm), group.encode(actual), name + " for " + logarithm);
    }

    void checkUnchanged(String name, BigInteger k, byte[] scalar) {
      assertTrue(k.equals(ReferenceGroup.number(scalar)), name + " changed its scalar");
    }

    /** The numbers are the generator's scalar, and then a scalar and a logarithm for each point. */
    void checkSum(String name, SumStrategy strategy, List<BigInteger> numbers) {
      byte[][] factors = new byte[numbers.size() / 2][];
      Element[] points = new Element[factors.length];
      BigInteger total = numbers.get(0);
      for (int i = 0; i < points.length; i++) {
        factors[i] = bytes(numbers.get(2 * i + 1));
        points[i] = point(numbers.get(2 * i + 2));
        total = total.add(numbers.get(2 * i + 1).multiply(numbers.get(2 * i + 2)));
      }
      check(name, total, strategy.sum(group, bytes(numbers.get(0)), base, factors, points));
      for (int i = 0; i < points.length; i++) {
        checkUnchanged(name, numbers.get(2 * i + 1), factors[i]);
        check(name + " changed its point", numbers.get(2 * i + 2), points[i]);
      }
    }

    private byte[] expected(BigInteger logarithm) {
      return known.computeIfAbsent(logarithm.mod(order), reference::timesGenerator);
    }
  }
}
