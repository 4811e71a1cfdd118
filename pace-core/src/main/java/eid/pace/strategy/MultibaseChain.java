package eid.pace.strategy;

import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * Variable time, for comparison only: a chain of doublings, triplings and quintuplings, which is
 * the width-w multibase NAF of Longa and Miri for the bases 2, 3 and 5. It needs fewer additions
 * than {@link WindowNaf}, and gains where {@link Group#triple} and {@link Group#quintuple} are
 * cheap.
 */
public final class MultibaseChain extends VariableBaseStrategy {
  /** 2^24 is 1 modulo 15, so a number and the sum of its limbs are equal modulo 3 and 5. */
  private static final int LIMB_BITS = 24;

  private final int width;

  /**
   * Digits of this many bits, on a table of 2^(width - 2) odd multiples.
   *
   * @throws IllegalArgumentException unless the width is 2 to 8
   */
  public MultibaseChain(int width) {
    this.width = Digits.checkNafWidth(width);
  }

  public Element multiply(Group group, byte[] scalar, Element point) {
    int bits = Digits.bitLength(scalar);
    int[] rest = Digits.windows(scalar, LIMB_BITS, bits / LIMB_BITS + 1);
    // Each step turns rest into (rest - digit) / factor. No step takes a value of at most 2^i above
    // 2^(i - 1), and 1 goes to 0, so bits + 1 steps are enough.
    int[] digits = new int[bits + 1];
    int[] factors = new int[bits + 1];
    int steps = 0;
    for (int sum = limbSum(rest); sum != 0; sum = limbSum(rest)) {
      boolean odd = (rest[0] & 1) != 0;
      int factor = odd && sum % 3 == 0 ? 3 : odd && sum % 5 == 0 ? 5 : 2;
      if (odd && factor == 2) {
        digits[steps] = (rest[0] << (32 - width)) >> (32 - width);
        subtract(rest, digits[steps]);
      }
      divide(rest, factor);
      factors[steps++] = factor;
    }
    Term term = Term.odd(group, digits, point, 1 << (width - 2));
    Accumulator product = new Accumulator(group);
    for (int step = steps - 1; step >= 0; step--) {
      product.scale(factors[step]);
      term.addTo(group, product, step);
    }
    term.wipe(group);
    Digits.wipe(factors);
    return product.finish();
  }

  private static int limbSum(int[] number) {
    int sum = 0;
    for (int i = 0; i < number.length; i++) {
      // Folding keeps the sum small, and changes neither its residue nor whether it is zero.
      sum = (sum >> LIMB_BITS) + (sum & ((1 << LIMB_BITS) - 1)) + number[i];
    }
    return sum;
  }

  private static void subtract(int[] number, int digit) {
    int carry = -digit;
    for (int i = 0; carry != 0; i++) {
      carry += number[i];
      number[i] = carry & ((1 << LIMB_BITS) - 1);
      carry >>= LIMB_BITS;
    }
  }

  private static void divide(int[] number, int divisor) {
    int remainder = 0;
    for (int i = number.length - 1; i >= 0; i--) {
      int part = (remainder << LIMB_BITS) | number[i];
      // Constant divisors let a compiler multiply instead.
      number[i] = divisor == 2 ? part >> 1 : divisor == 3 ? part / 3 : part / 5;
      remainder = part - number[i] * divisor;
    }
  }
}
