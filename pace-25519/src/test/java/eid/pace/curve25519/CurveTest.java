package eid.pace.curve25519;

import static org.bouncycastle.util.Arrays.reverse;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CurveTest {
  private static final BigInteger P = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));
  private static final BigInteger A = BigInteger.valueOf(486662);
  private final Random random = new Random(25519);

  @Test
  void divisionUndoesMultiplication() {
    for (int i = 0; i < 200; i++) {
      byte[] point = Curve.multiplyBase(bytes(32));
      byte[] scalar = bytes(32);
      assertArrayEquals(point, Curve.divide(scalar, Curve.multiply(scalar, point)));
    }
  }

  @Test
  void elligatorAgreesWithBigInteger() {
    for (int i = 0; i < 300; i++) {
      byte[] input = bytes(64);
      if (i < 2) {
        Arrays.fill(input, (byte) -i);
      }
      byte[] half = Arrays.copyOf(input, 32);
      assertEquals(elligator(number(input)), number(Elligator.mapWide(input)));
      assertEquals(elligator(number(half).clearBit(255)), number(Elligator.map(half)));
    }
  }

  private static BigInteger elligator(BigInteger r) {
    BigInteger x = r.pow(2).shiftLeft(1).add(BigInteger.ONE).modInverse(P).multiply(A).negate();
    BigInteger ySquared = x.pow(3).add(A.multiply(x.pow(2))).add(x);
    boolean onCurve = ySquared.modPow(P.shiftRight(1), P).equals(BigInteger.ONE);
    return (onCurve ? x : x.add(A).negate()).mod(P);
  }

  private static BigInteger number(byte[] littleEndian) {
    return new BigInteger(1, reverse(littleEndian));
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
