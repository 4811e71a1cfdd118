package eid.pace.internal.field;

/**
 * Montgomery products in loops, for the moduli that have no kernel: Diffie-Hellman primes, group
 * orders and a caller's own curves. Four rows of a product are added in one pass, so the multiplier
 * sets the pace and not the memory.
 */
final class LoopedField extends Field {
  private static final int ROWS = 4;

  /** The modulus in digits of at most 2^(bits - 1) in magnitude. */
  private final long[] signedModulus;

  /** The uncarried columns of the product in hand; all zero between calls. */
  private final long[] columns;

  private LoopedField(byte[] prime, int limbs, int bits) {
    super(prime, limbs, bits);
    columns = new long[2 * limbs];
    signedModulus = new long[limbs];
    long t = 0;
    for (int i = 0; i < limbs; i++) {
      t += modulus[i];
      signedModulus[i] = t << (64 - bits) >> (64 - bits);
      t = (t - signedModulus[i]) >> bits;
    }
  }

  private LoopedField(LoopedField original) {
    super(original);
    columns = new long[2 * limbs];
    signedModulus = original.signedModulus;
  }

  /**
   * In units of 2^(2 * bits), a column takes one per limb from each of the products that are
   * reduced together, a half per limb from the reduction, and less than one from the carry.
   */
  static Field create(byte[] prime, int products) {
    for (int bits = 29; ; bits--) {
      int limbs = (8 * prime.length + HEADROOM_BITS + ROWS * bits - 1) / (ROWS * bits) * ROWS;
      if (products * limbs + limbs / 2 + 1 <= 1 << (63 - 2 * bits)) {
        return new LoopedField(prime, limbs, bits);
      }
    }
  }

  public Field fork() {
    return new LoopedField(this);
  }

  public void mul(long[] r, long[] a, long[] b) {
    for (int i = 0; i < limbs; i += ROWS) {
      addRows(i, a[i], a[i + 1], a[i + 2], a[i + 3], b, 0);
    }
    reduceColumns(r);
  }

  public void sqr(long[] r, long[] a) {
    long[] t = columns;
    for (int i = 0; i < limbs; i += ROWS) {
      long a0 = a[i];
      long a1 = a[i + 1];
      long a2 = a[i + 2];
      long a3 = a[i + 3];
      int k = 2 * i;
      t[k] += a0 * a0;
      t[k + 1] += 2 * a0 * a1;
      t[k + 2] += 2 * a0 * a2 + a1 * a1;
      t[k + 3] += 2 * (a0 * a3 + a1 * a2);
      t[k + 4] += 2 * a1 * a3 + a2 * a2;
      t[k + 5] += 2 * a2 * a3;
      t[k + 6] += a3 * a3;
      addRows(i, 2 * a0, 2 * a1, 2 * a2, 2 * a3, a, i + ROWS);
    }
    reduceColumns(r);
  }

  public void mulSub(long[] r, long[] a, long[] b, long[] c, long[] d) {
    for (int i = 0; i < limbs; i += ROWS) {
      addRows(i, -c[i], -c[i + 1], -c[i + 2], -c[i + 3], d, 0);
    }
    mul(r, a, b);
  }

  /** Adds (a0, a1, a2, a3) times the limbs of b from this one up, shifted by a number of limbs. */
  private void addRows(int shift, long a0, long a1, long a2, long a3, long[] b, int from) {
    long[] t = columns;
    int end = limbs;
    long next0 = 0;
    long next1 = 0;
    long next2 = 0;
    for (int j = from; j < end; j++) {
      long limb = b[j];
      t[shift + j] += next0 + a0 * limb;
      next0 = next1 + a1 * limb;
      next1 = next2 + a2 * limb;
      next2 = a3 * limb;
    }
    t[shift + end] += next0;
    t[shift + end + 1] += next1;
    t[shift + end + 2] += next2;
  }

  private void reduceColumns(long[] r) {
    long[] t = columns;
    long[] p = signedModulus;
    long k = -inverse;
    long sum = 0;
    for (int i = 0; i < limbs; i += ROWS) {
      sum += t[i];
      long m0 = (sum * k) & mask;
      sum = ((sum + m0 * p[0]) >> bits) + t[i + 1] + m0 * p[1];
      long m1 = (sum * k) & mask;
      sum = ((sum + m1 * p[0]) >> bits) + t[i + 2] + m0 * p[2] + m1 * p[1];
      long m2 = (sum * k) & mask;
      sum = ((sum + m2 * p[0]) >> bits) + t[i + 3] + m0 * p[3] + m1 * p[2] + m2 * p[1];
      long m3 = (sum * k) & mask;
      sum = (sum + m3 * p[0]) >> bits;
      addRows(i, m0, m1, m2, m3, p, 0);
    }
    int top = limbs - 1;
    for (int i = 0; i < top; i++) {
      sum += t[limbs + i];
      r[i] = sum & mask;
      sum >>= bits;
    }
    r[top] = sum;
    clear(t);
  }
}
