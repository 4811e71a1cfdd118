package eid.pace;

import static eid.pace.provider.ReferenceGroup.number;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.KeyAgreement;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.ReferenceGroup;
import eid.pace.provider.builtin.BuiltInGroups;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyAgreementTest {
  private static final String ALL = "eid.pace.provider.ReferenceGroup#all";
  private static final List<Equations> EQUATIONS =
      List.of(
          Equations.textbook(),
          Equations.alpha(),
          Equations.beta(),
          Equations.gamma(),
          Equations.delta());

  private final Random random = new Random(1);

  @ParameterizedTest
  @MethodSource(ALL)
  void everyEquationAgreesWithTheReference(DomainParameters parameters) throws Exception {
    ReferenceGroup group = new ReferenceGroup(parameters);
    // Without tables at first, and with them from the fourth handshake on.
    Algorithms algorithms = withoutTables();
    int[] nonceLengths = {8, 128, 16, 32, 67};
    for (int i = 0; i < EQUATIONS.size(); i++) {
      handshake(
          algorithms.withEquations(EQUATIONS.get(i)),
          group,
          group.randomScalar(random),
          group.randomScalar(random),
          bytes(nonceLengths[i]),
          group.randomScalar(random));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 8, 13})
  void extremeSecretsMeetSmallMultiplesOfTheGenerator(int id) throws Exception {
    ReferenceGroup group = new ReferenceGroup(DomainParameters.standardized(id));
    List<BigInteger> extremes =
        List.of(ONE, TWO, group.order.subtract(TWO), group.order.subtract(ONE));
    int run = 0;
    for (BigInteger x : extremes) {
      for (BigInteger sk : extremes) {
        for (int y : new int[] {1, -1, 2, -3, 31, 32}) {
          byte[] nonce = new byte[16];
          nonce[15] = (byte) random.nextInt(4);
          Algorithms algorithms = run % 2 == 0 ? withoutTables() : Algorithms.defaults();
          algorithms = algorithms.withEquations(EQUATIONS.get(run++ % EQUATIONS.size()));
          BigInteger chip = BigInteger.valueOf(y).mod(group.order);
          boolean infinite = x.multiply(chip).add(number(nonce)).mod(group.order).signum() == 0;
          if (chip.equals(x) || infinite) {
            KeyAgreement agreement = start(algorithms, group, x, sk);
            assertThrows(
                BadKeyException.class,
                () -> agreement.mapGeneric(nonce, group.timesGenerator(chip)));
          } else {
            handshake(algorithms, group, x, sk, nonce, chip);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void refusesWhatIsNoKey(DomainParameters parameters) throws Exception {
    ReferenceGroup group = new ReferenceGroup(parameters);
    KeyAgreement agreement = start(Algorithms.defaults(), group, TWO, BigInteger.TEN);
    byte[] good = group.timesGenerator(5);
    byte[] nonce = bytes(16);
    assertRefused("same as", () -> agreement.mapGeneric(nonce, agreement.mappingKey()));
    assertRefusesMalformedKeys(group, key -> agreement.mapGeneric(nonce, key));
    byte[] ours = agreement.mapGeneric(nonce, good);
    assertRefused("same as", () -> agreement.sharedSecret(ours));
    assertRefusesMalformedKeys(group, agreement::sharedSecret);
    assertRefusesMalformedKeys(group, key -> chipKeyMatches(agreement, group, new byte[] {1}, key));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 13})
  void refusesAMappingToTheIdentity(int id) {
    ReferenceGroup group = new ReferenceGroup(DomainParameters.standardized(id));
    BigInteger x = group.randomScalar(random);
    byte[] nonce = group.scalar(x.multiply(BigInteger.valueOf(-7)));
    for (Equations equations : EQUATIONS) {
      KeyAgreement agreement =
          start(
              Algorithms.defaults().withEquations(equations), group, x, group.randomScalar(random));
      assertRefused("leads to", () -> agreement.mapGeneric(nonce, group.timesGenerator(7)));
    }
  }

  private static boolean chipKeyMatches(
      KeyAgreement agreement, ReferenceGroup group, byte[] scalar, byte[] key)
      throws BadKeyException {
    return agreement
        .mappingProof(scalar)
        .holdsFor(key, Algorithms.defaults().newMultiplier(group.parameters));
  }

  @Test
  void checksTheChipsStaticKey() throws Exception {
    ReferenceGroup group = new ReferenceGroup(DomainParameters.standardized(13));
    byte[] staticKey = group.timesGenerator(group.randomScalar(random));
    BigInteger ca = group.randomScalar(random);
    KeyAgreement agreement = start(Algorithms.defaults(), group, TWO, TWO);
    agreement.mapGeneric(bytes(16), group.times(ca, staticKey));
    assertTrue(chipKeyMatches(agreement, group, group.scalar(ca), staticKey));
    assertTrue(
        chipKeyMatches(
            agreement, group, ca.add(group.order.shiftLeft(70)).toByteArray(), staticKey));
    assertFalse(chipKeyMatches(agreement, group, group.scalar(ca.negate()), staticKey));
    assertRefused("infinity", () -> chipKeyMatches(agreement, group, new byte[0], staticKey));
    assertRefused(
        "infinity", () -> chipKeyMatches(agreement, group, group.parameters.order(), staticKey));
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void integratedMappingFollowsTheStandard(DomainParameters parameters) throws Exception {
    ReferenceGroup group = new ReferenceGroup(parameters);
    boolean curve = parameters.isEllipticCurve();
    BigInteger sk = group.randomScalar(random);
    if (curve && (!group.prime.testBit(1) || number(parameters.a()).signum() == 0)) {
      assertRefused(
          "map", () -> start(Algorithms.defaults(), group, null, sk).mapIntegrated(bytes(48)));
      return;
    }
    for (int i = 0; i < (curve ? 8 : 2); i++) {
      byte[] prf = bytes(parameters.prime().length + 8 + 3 * i);
      BigInteger u = number(prf).mod(group.prime);
      byte[] expected =
          curve
              ? encodePoint(group, u)
              : group.atFieldWidth(u.modPow(group.prime.divide(group.order), group.prime));
      KeyAgreement agreement = start(Algorithms.defaults(), group, null, sk);
      assertArrayEquals(group.times(sk, expected), agreement.mapIntegrated(prf));
      assertArrayEquals(expected, agreement.mappedGenerator());
    }
    for (BigInteger u : List.of(ZERO, ONE, group.prime.subtract(ONE), group.prime)) {
      KeyAgreement agreement = start(Algorithms.defaults(), group, null, sk);
      assertThrows(BadKeyException.class, () -> agreement.mapIntegrated(u.toByteArray()));
    }
  }

  @Test
  void wipesTheSecretsAndThenRefusesToWork() {
    byte[] x = bytes(32);
    byte[] sk = bytes(32);
    KeyAgreement agreement =
        Algorithms.defaults().newKeyAgreement(DomainParameters.standardized(12), x, sk);
    agreement.prepare();
    agreement.wipe();
    agreement.wipe();
    assertArrayEquals(new byte[32], x);
    assertArrayEquals(new byte[32], sk);
    assertThrows(RuntimeException.class, agreement::mappingKey);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9})
  void threadsShareTheTables(int id) {
    ReferenceGroup group = new ReferenceGroup(DomainParameters.standardized(id));
    Algorithms algorithms = withoutTables();
    IntStream.rangeClosed(1, 64)
        .parallel()
        .mapToObj(seed -> group.randomScalar(new Random(seed)))
        .forEach(
            x ->
                assertArrayEquals(
                    group.timesGenerator(x), start(algorithms, group, x, ONE).mappingKey()));
  }

  @Test
  void refusesAGeneratorOutsideItsGroup() {
    DomainParameters good = DomainParameters.standardized(0);
    DomainParameters bad = DomainParameters.modular(good.prime(), new byte[] {2}, good.order());
    IllegalArgumentException refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> Algorithms.defaults().newKeyAgreement(bad, null, bytes(20)));
    assertEquals("The generator of custom-MODP-1024 is not in its group", refusal.getMessage());
  }

  private void handshake(
      Algorithms algorithms,
      ReferenceGroup group,
      BigInteger x,
      BigInteger sk,
      byte[] nonce,
      BigInteger y)
      throws BadKeyException {
    KeyAgreement agreement = start(algorithms, group, x, sk);
    assertArrayEquals(group.timesGenerator(x), agreement.mappingKey());
    BigInteger mapped = x.multiply(y).add(number(nonce));
    assertArrayEquals(
        group.timesGenerator(mapped.multiply(sk)),
        agreement.mapGeneric(nonce, group.timesGenerator(y)));
    assertArrayEquals(group.timesGenerator(mapped), agreement.mappedGenerator());
    byte[] chipKey = group.timesGenerator(group.randomScalar(random));
    assertArrayEquals(group.secretOf(group.times(sk, chipKey)), agreement.sharedSecret(chipKey));
  }

  private interface KeyUse {
    void accept(byte[] key) throws BadKeyException;
  }

  private static void assertRefusesMalformedKeys(ReferenceGroup group, KeyUse use) {
    byte[] good = group.timesGenerator(5);
    for (int length : new int[] {0, 1, good.length - 1, good.length + 1}) {
      assertRefused("bytes", () -> use.accept(Arrays.copyOf(good, length)));
    }
    byte[] prime = group.parameters.prime();
    byte[] tooLarge = good.clone();
    System.arraycopy(prime, 0, tooLarge, good.length - prime.length, prime.length);
    assertRefused("not below p", () -> use.accept(tooLarge));
    byte[] outside = good.clone();
    outside[good.length - 1] ^= 1;
    if (group.parameters.isEllipticCurve()) {
      assertRefused("not on the curve", () -> use.accept(outside));
      byte[] zeros = new byte[good.length];
      assertRefused("uncompressed", () -> use.accept(zeros));
      zeros[0] = 4;
      assertRefused("not on the curve", () -> use.accept(zeros));
    } else {
      for (BigInteger y :
          List.of(
              ZERO,
              ONE,
              group.prime.subtract(ONE),
              number(outside),
              group.prime.subtract(number(good)))) {
        assertRefused("subgroup", () -> use.accept(group.atFieldWidth(y)));
      }
    }
  }

  private static void assertRefused(String reason, Executable call) {
    String message = assertThrows(BadKeyException.class, call).getMessage();
    assertTrue(message.contains(reason), message);
  }

  /** ICAO Doc 9303 part 11, appendix B.2, step by step. */
  private static byte[] encodePoint(ReferenceGroup group, BigInteger t) {
    BigInteger p = group.prime;
    BigInteger a = number(group.parameters.a());
    BigInteger b = number(group.parameters.b());
    BigInteger alpha = t.pow(2).negate().mod(p);
    BigInteger x2 =
        b.negate()
            .multiply(a.modInverse(p))
            .multiply(ONE.add(alpha.add(alpha.pow(2)).modInverse(p)))
            .mod(p);
    BigInteger h2 = x2.pow(3).add(a.multiply(x2)).add(b).mod(p);
    BigInteger root = h2.modPow(p.subtract(ONE).subtract(p.add(ONE).shiftRight(2)), p);
    boolean square = root.pow(2).multiply(h2).mod(p).equals(ONE);
    BigInteger x = square ? x2 : alpha.multiply(x2);
    BigInteger y = root.multiply(h2).multiply(square ? ONE : t.pow(3));
    return org.bouncycastle.util.Arrays.concatenate(
        new byte[] {4}, group.atFieldWidth(x.mod(p)), group.atFieldWidth(y.mod(p)));
  }

  private static Algorithms withoutTables() {
    return Algorithms.defaults().withGroupProvider(new BuiltInGroups());
  }

  private static KeyAgreement start(
      Algorithms algorithms, ReferenceGroup group, BigInteger x, BigInteger sk) {
    return algorithms.newKeyAgreement(
        group.parameters, x == null ? null : group.scalar(x), group.scalar(sk));
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
