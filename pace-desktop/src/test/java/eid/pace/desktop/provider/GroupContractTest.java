package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.ReferenceGroup;
import eid.pace.provider.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@link Group} promises, on every provider and every kind of group. */
class GroupContractTest {
  private static final List<ReferenceGroup> ORACLES =
      ReferenceGroup.all().stream().map(ReferenceGroup::new).toList();

  /** Multiples of the generator, whose pairs include equal, opposite and neutral operands. */
  private static final int[] OPERANDS = {0, 1, -1, 7};

  /** One group, with operands whose discrete logarithms are known. */
  private record Subject(Group group, ReferenceGroup oracle) {
    Element affine(int k) {
      return group.decodeTrusted(oracle.timesGenerator(k));
    }

    /** The same value as the result of an addition: not normalized, on a curve. */
    Element projective(int k) {
      Element sum = affine(k - 11);
      group.add(sum, sum, affine(11));
      return sum;
    }

    Element operand(int k, boolean projective) {
      return projective ? projective(k) : affine(k);
    }

    void expect(int k, Element actual, String what) {
      assertArrayEquals(oracle.timesGenerator(k), group.encode(actual), oracle + ": " + what);
      assertEquals(k == 0, group.isIdentity(actual), oracle + ": " + what);
    }
  }

  private interface Binary {
    void apply(Element r, Element a, Element b);
  }

  private static List<Subject> subjects(Providers provider) {
    GroupProvider groups = provider.get();
    return ORACLES.stream().map(o -> new Subject(groups.newGroup(o.parameters), o)).toList();
  }

  @ParameterizedTest
  @EnumSource
  void addsAndSubtractsAllKindsOfOperands(Providers provider) {
    for (Subject s : subjects(provider)) {
      for (int a : OPERANDS) {
        for (int b : OPERANDS) {
          checkBinary(s, s.group()::add, a, b, a + b);
          checkBinary(s, s.group()::subtract, a, b, a - b);
        }
        Element all = s.projective(a);
        s.group().add(all, all, all);
        s.expect(2 * a, all, "r = r + r");
        s.group().subtract(all, all, all);
        s.expect(0, all, "r = r - r");
      }
    }
  }

  private static void checkBinary(Subject s, Binary operation, int a, int b, int result) {
    for (int forms = 0; forms < 4; forms++) {
      String what = a + " and " + b + " in forms " + forms;
      Element left = s.operand(a, (forms & 1) != 0);
      Element right = s.operand(b, (forms & 2) != 0);
      Element r = s.affine(3);
      operation.apply(r, left, right);
      s.expect(result, r, what);
      s.group().copy(r, left);
      operation.apply(r, r, right);
      s.expect(result, r, what + ", into the left");
      s.expect(b, right, what + ", the right operand");
      operation.apply(right, left, right);
      s.expect(result, right, what + ", into the right");
      s.expect(a, left, what + ", the left operand");
    }
  }

  @ParameterizedTest
  @EnumSource
  void computesSmallMultiplesInPlaceOrNot(Providers provider) {
    for (Subject s : subjects(provider)) {
      checkUnary(s, s.group()::copy, 1);
      checkUnary(s, s.group()::negate, -1);
      checkUnary(s, s.group()::twice, 2);
      checkUnary(s, s.group()::triple, 3);
      checkUnary(s, s.group()::quintuple, 5);
    }
  }

  private static void checkUnary(Subject s, BiConsumer<Element, Element> operation, int factor) {
    for (int k : OPERANDS) {
      for (Element a : List.of(s.affine(k), s.projective(k))) {
        String what = factor + " times " + k;
        Element r = s.affine(3);
        operation.accept(r, a);
        s.expect(factor * k, r, what);
        s.group().wipe(r);
        s.expect(0, r, "a wiped element");
        s.expect(k, a, what + ", the operand");
        operation.accept(a, a);
        s.expect(factor * k, a, what + ", in place");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void keepsValuesInTablesAndWhenNormalizing(Providers provider) {
    for (Subject s : subjects(provider)) {
      Group group = s.group();
      for (int[] values : new int[][] {{3, 0, -3, 5, 0}, {2, 9, 4, 4, -1}}) {
        Element[] elements = new Element[values.length];
        Arrays.setAll(elements, i -> s.operand(values[i], i != 2));
        Table table = group.newTable(elements);
        group.normalize(elements);
        group.normalize(new Element[0]);
        Element r = group.newElement();
        for (int i = 0; i < values.length; i++) {
          s.expect(values[i], elements[i], "normalized");
          group.wipe(elements[i]);
          group.lookup(r, table, 0, values.length, i, 0);
          s.expect(values[i], r, "a table's entry");
          group.lookup(r, table, i, 1, 0, -1);
          s.expect(-values[i], r, "a table's entry, negated");
        }
      }
      for (int k : new int[] {0, 3}) {
        Element a = s.projective(k);
        Table odd = group.oddMultiples(a, 4);
        Element r = group.newElement();
        for (int i = 0; i < 4; i++) {
          group.lookup(r, odd, 0, 4, i, 0);
          s.expect((2 * i + 1) * k, r, "an odd multiple");
        }
        group.wipe(odd);
        group.wipe();
        s.expect(k, a, "the element of a wiped table");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void rejectsBadEncodings(Providers provider) {
    for (Subject s : subjects(provider)) {
      byte[] good = s.oracle().timesGenerator(7);
      s.expect(7, s.group().decode(good), "decoded");
      for (byte[] bad : badEncodings(s.oracle(), good)) {
        assertNull(s.group().decode(bad), s.oracle() + ": " + HexFormat.of().formatHex(bad));
      }
      assertNull(s.group().decodeTrusted(Arrays.copyOf(good, good.length - 1)));
    }
  }

  private static List<byte[]> badEncodings(ReferenceGroup oracle, byte[] good) {
    BigInteger p = oracle.prime;
    byte[] flipped = good.clone();
    flipped[good.length - 1] ^= 1;
    List<byte[]> bad =
        new ArrayList<>(
            List.of(
                new byte[0],
                new byte[good.length],
                oracle.timesGenerator(0),
                flipped,
                Arrays.copyOf(good, good.length - 1),
                Arrays.copyOf(good, good.length + 1)));
    if (!oracle.parameters.isEllipticCurve()) {
      BigInteger negated = p.subtract(new BigInteger(1, good));
      for (BigInteger value :
          List.of(p, p.add(BigInteger.ONE), p.subtract(BigInteger.ONE), negated)) {
        bad.add(ReferenceGroup.lowBytes(value, good.length));
      }
      return bad;
    }
    int width = good.length / 2;
    for (int prefix : new int[] {0, 2, 3, 5, 6, 7}) {
      byte[] other = good.clone();
      other[0] = (byte) prefix;
      bad.add(other);
      bad.add(Arrays.copyOf(other, 1 + width));
    }
    bad.add(oracle.point(BigInteger.ZERO, BigInteger.ZERO));
    bad.add(oracle.point(BigInteger.ONE, BigInteger.ONE));
    // Where it fits, a coordinate plus p: on the curve for a decoder that reduces.
    BigInteger x = new BigInteger(1, good, 1, width);
    BigInteger y = new BigInteger(1, good, 1 + width, width);
    bad.add(oracle.point(x.add(p).bitLength() <= 8 * width ? x.add(p) : p, y));
    bad.add(oracle.point(x, y.add(p).bitLength() <= 8 * width ? y.add(p) : p));
    return bad;
  }

  @ParameterizedTest
  @EnumSource
  void keepsLeadingZeros(Providers provider) {
    ReferenceGroup p521 = new ReferenceGroup(DomainParameters.standardized(18));
    Subject s = new Subject(provider.get().newGroup(p521.parameters), p521);
    int k =
        IntStream.range(1, 50)
            .filter(i -> p521.timesGenerator(i)[1] == 0 && p521.timesGenerator(i)[67] == 0)
            .findFirst()
            .orElseThrow();
    s.expect(k, s.projective(k), "two short coordinates");
  }

  @ParameterizedTest
  @EnumSource
  void readsTheElementsOfAGroupWithEqualParameters(Providers provider) {
    GroupProvider groups = provider.get();
    ReferenceGroup named = new ReferenceGroup(DomainParameters.standardized(12));
    Subject first = new Subject(groups.newGroup(named.parameters), named);
    Subject second = new Subject(groups.newGroup(ReferenceGroup.namedCurve("secp256r1")), named);
    Element[] mixed = {first.projective(2), second.projective(3)};
    second.group().normalize(mixed);
    second.group().add(mixed[1], mixed[0], mixed[1]);
    first.expect(5, mixed[1], "across groups");
  }

  @ParameterizedTest
  @EnumSource
  void letsThreadsShareOperands(Providers provider) {
    GroupProvider groups = provider.get();
    ReferenceGroup oracle = new ReferenceGroup(DomainParameters.standardized(13));
    Element shared = new Subject(groups.newGroup(oracle.parameters), oracle).projective(3);
    assertTrue(
        IntStream.range(0, 500)
            .parallel()
            .allMatch(
                i -> {
                  Group group = groups.newGroup(oracle.parameters);
                  Element r = group.newElement();
                  group.twice(r, shared);
                  group.add(r, r, shared);
                  return Arrays.equals(oracle.timesGenerator(9), group.encode(r))
                      && Arrays.equals(oracle.timesGenerator(3), group.encode(shared));
                }));
  }
}
