package eid.pace.provider;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.provider.builtin.BuiltInGroups;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Group's contract, on the built-in provider and on the defaults that any other inherits. */
class GroupTest {
  private static final int[] MULTIPLES = {0, 1, -1, 2, -2, 7};

  private final Map<Integer, byte[]> encodings = new HashMap<>();
  private Group group;
  private ReferenceGroup reference;

  static Stream<Object[]> groups() {
    return ReferenceGroup.all().stream()
        .flatMap(p -> Stream.of(new Object[] {p, false}, new Object[] {p, true}));
  }

  @ParameterizedTest
  @MethodSource("groups")
  void addsEqualOppositeAndInfiniteOperands(DomainParameters parameters, boolean minimal) {
    use(parameters, minimal);
    for (int i : MULTIPLES) {
      for (int j : MULTIPLES) {
        for (int forms = 0; forms < 4; forms++) {
          Element a = multiple(i, forms % 2 == 0);
          Element b = multiple(j, forms / 2 == 0);
          Element r = multiple(7, true);
          group.subtract(r, a, b);
          assertIs(i - j, r);
          group.add(r, a, b);
          assertIs(i + j, r);
          group.add(b, a, b);
          assertIs(i + j, b);
          group.add(a, a, b);
          assertIs(2 * i + j, a);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("groups")
  void takesSmallMultiplesInPlace(DomainParameters parameters, boolean minimal) {
    use(parameters, minimal);
    for (int i : MULTIPLES) {
      Element a = multiple(i, false);
      group.triple(a, a);
      assertIs(3 * i, a);
      group.quintuple(a, a);
      assertIs(15 * i, a);
      group.twice(a, a);
      assertIs(30 * i, a);
      group.negate(a, a);
      assertIs(-30 * i, a);
      group.add(a, a, a);
      assertIs(-60 * i, a);
      group.wipe(a);
      assertIs(0, a);
    }
  }

  @ParameterizedTest
  @MethodSource("groups")
  void tablesHoldCopies(DomainParameters parameters, boolean minimal) {
    use(parameters, minimal);
    Element r = group.newElement();
    for (int[] values : new int[][] {MULTIPLES, {1, 2, -2, 7}}) {
      Element[] elements =
          Arrays.stream(values).mapToObj(i -> multiple(i, i == 2)).toArray(Element[]::new);
      Table table = group.newTable(elements);
      group.normalize(elements);
      assertEquals(values.length, table.size());
      for (int i = 0; i < values.length; i++) {
        assertIs(values[i], elements[i]);
        group.wipe(elements[i]);
        group.lookup(r, table, i, 1, 0, 0);
        assertIs(values[i], r);
        group.lookup(r, table, 0, values.length, i, -1);
        assertIs(-values[i], r);
      }
      group.wipe(table);
    }
    for (int base : new int[] {0, 2}) {
      for (int count : new int[] {1, 8, 3}) {
        Table odd = group.oddMultiples(multiple(base, false), count);
        for (int i = 0; i < count; i++) {
          group.lookup(r, odd, 0, count, i, 0);
          assertIs((2 * i + 1) * base, r);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("groups")
  void decodeRefusesTheIdentityAndDamage(DomainParameters parameters, boolean minimal) {
    use(parameters, minimal);
    assertNull(group.decode(encoding(0)));
    assertNull(group.decode(new byte[0]));
    assertNull(group.decodeTrusted(new byte[2]));
    byte[] damaged = parameters.generator();
    damaged[damaged.length - 1] ^= 2;
    assertNull(group.decode(damaged));
  }

  @Test
  void equalParametersShareElementsWithOrWithoutAnId() {
    use(DomainParameters.standardized(13), false);
    Group anonymous = new BuiltInGroups().newGroup(ReferenceGroup.namedCurve("brainpoolP256r1"));
    assertIs(2, anonymous.decode(encoding(2)));
  }

  @Test
  void wipingLeavesNoLimbInTheScratch() throws ReflectiveOperationException {
    use(DomainParameters.standardized(13), false);
    Element a = multiple(7, false);
    group.oddMultiples(a, 4);
    group.triple(a, a);
    group.add(a, a, multiple(2, false));
    assertTrue(dirtyArrays(group) > 20);
    group.wipe();
    assertEquals(0, dirtyArrays(group));
  }

  /** Counts the long[] that are reachable, constants aside, and not all zero. */
  private static int dirtyArrays(Object object) throws ReflectiveOperationException {
    if (object instanceof long[] limbs) {
      return Arrays.stream(limbs).anyMatch(limb -> limb != 0) ? 1 : 0;
    }
    int dirty = 0;
    if (object instanceof Object[] array) {
      for (Object element : array) {
        dirty += dirtyArrays(element);
      }
    } else if (object != null) {
      for (var member : object.getClass().getDeclaredFields()) {
        if (!member.getType().isPrimitive() && !member.getName().matches("curve|field")) {
          member.setAccessible(true);
          dirty += dirtyArrays(member.get(object));
        }
      }
    }
    return dirty;
  }

  private void use(DomainParameters parameters, boolean minimal) {
    Group builtIn = new BuiltInGroups().newGroup(parameters);
    group = minimal ? new MinimalGroup(builtIn) : builtIn;
    reference = new ReferenceGroup(parameters);
  }

  /** Decoded, and so affine, or else the result of an addition. */
  private Element multiple(int k, boolean affine) {
    Element element = decoded(affine ? k : k - 11);
    if (!affine) {
      group.add(element, element, decoded(11));
    }
    return element;
  }

  /** Skips MinimalGroup, whose every decoding would be a subgroup check. */
  private Element decoded(int k) {
    boolean slow = !group.parameters().isEllipticCurve() && k != 0 && k != 7;
    return (slow && group instanceof MinimalGroup minimal ? minimal.real : group)
        .decodeTrusted(encoding(k));
  }

  private byte[] encoding(int k) {
    return encodings.computeIfAbsent(k, reference::timesGenerator);
  }

  private void assertIs(int k, Element element) {
    assertArrayEquals(encoding(k), group.encode(element));
    assertEquals(k == 0, group.isIdentity(element));
  }
}
