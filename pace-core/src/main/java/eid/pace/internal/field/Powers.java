package eid.pace.internal.field;

/** Sliding-window exponentiation, whose steps depend on the exponent and not on the base. */
final class Powers {
  private static final int WINDOW = 5;

  private Powers() {}

  static void pow(Field field, long[] r, long[] a, byte[] exponent) {
    long[][] odd = new long[1 << (WINDOW - 1)][field.limbs];
    field.copy(odd[0], a);
    field.sqr(r, a);
    for (int i = 1; i < odd.length; i++) {
      field.mul(odd[i], odd[i - 1], r);
    }
    field.setOne(r);
    int next = 8 * exponent.length - 1;
    while (next >= 0) {
      int low = bit(exponent, next) == 0 ? next : Math.max(0, next - WINDOW + 1);
      while (low < next && bit(exponent, low) == 0) {
        low++;
      }
      int digit = 0;
      for (; next >= low; next--) {
        field.sqr(r, r);
        digit = 2 * digit + bit(exponent, next);
      }
      if (digit != 0) {
        field.mul(r, r, odd[digit >> 1]);
      }
    }
    for (int i = 0; i < odd.length; i++) {
      Field.clear(odd[i]);
    }
  }

  private static int bit(byte[] number, int index) {
    return (number[number.length - 1 - (index >> 3)] >> (index & 7)) & 1;
  }
}
