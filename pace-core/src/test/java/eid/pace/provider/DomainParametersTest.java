package eid.pace.provider;

import static eid.pace.provider.ReferenceGroup.namedCurve;
import static eid.pace.provider.ReferenceGroup.number;
import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DomainParametersTest {
  @ParameterizedTest
  @CsvSource({
    "8, P-192",
    "9, brainpoolP192r1",
    "10, P-224",
    "11, brainpoolP224r1",
    "12, P-256",
    "13, brainpoolP256r1",
    "14, brainpoolP320r1",
    "15, P-384",
    "16, brainpoolP384r1",
    "17, brainpoolP512r1",
    "18, P-521"
  })
  void curvesAreThoseOfBouncyCastle(int id, String name) {
    DomainParameters curve = DomainParameters.standardized(id);
    assertEquals(id, curve.id());
    assertEquals(name, curve.name());
    assertEquals(namedCurve(name), curve);
    assertEquals(namedCurve(name).hashCode(), curve.hashCode());
    if (name.startsWith("brainpool")) {
      DomainParameters twist = DomainParameters.brainpoolTwist(id);
      assertEquals(name.replace("r1", "t1"), twist.name());
      assertEquals(namedCurve(twist.name()), twist);
      assertEquals(-1, twist.id());
      assertNotEquals(curve, twist);
    } else {
      assertRefused("No Brainpool curve", () -> DomainParameters.brainpoolTwist(id));
    }
  }

  /** One wrong digit in any of the three numbers would break one of these relations. */
  @ParameterizedTest
  @CsvSource({"0, 1024, 160", "1, 2048, 224", "2, 2048, 256"})
  void modularGroupsHavePrimeOrder(int id, int primeBits, int orderBits) {
    DomainParameters group = DomainParameters.standardized(id);
    BigInteger p = number(group.prime());
    BigInteger q = number(group.order());
    assertEquals("MODP-" + primeBits + "-" + orderBits, group.name());
    assertEquals(primeBits, p.bitLength());
    assertEquals(orderBits, group.orderBits());
    assertTrue(p.isProbablePrime(20) && q.isProbablePrime(20));
    assertNotEquals(ONE, number(group.generator()));
    assertEquals(ONE, number(group.generator()).modPow(q, p));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 3, 7, 19, 255, Integer.MAX_VALUE})
  void otherIdsAreRefused(int id) {
    assertFalse(DomainParameters.isStandardized(id));
    assertRefused("id " + id, () -> DomainParameters.standardized(id));
    assertRefused("id " + id, () -> DomainParameters.brainpoolTwist(id));
  }

  @Test
  void aCallersNumbersAreChecked() {
    DomainParameters group = DomainParameters.standardized(0);
    byte[] p = group.prime();
    byte[] g = group.generator();
    byte[] q = group.order();
    assertRefused("The prime is missing", () -> DomainParameters.modular(null, g, q));
    assertRefused(
        "The prime is even",
        () -> DomainParameters.modular(number(p).add(ONE).toByteArray(), g, q));
    assertRefused(
        "16 to 512 bytes", () -> DomainParameters.modular(ONE.setBit(4096).toByteArray(), g, q));
    assertRefused("The order must", () -> DomainParameters.modular(p, g, new byte[] {11}));
    assertRefused("The generator is not below", () -> DomainParameters.modular(p, p, q));
    assertRefused("16 to 80 bytes", () -> DomainParameters.ellipticCurve(p, g, g, g, g, q));
    assertRefused("a is missing", () -> DomainParameters.ellipticCurve(q, null, q, q, q, q));
  }

  @Test
  void arraysAreCopied() {
    DomainParameters curve = DomainParameters.standardized(12);
    for (byte[] number :
        new byte[][] {curve.prime(), curve.order(), curve.a(), curve.b(), curve.generator()}) {
      number[1]++;
    }
    assertEquals(namedCurve("P-256"), curve);
  }

  private static void assertRefused(String reason, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(reason), message);
  }
}
