package eid.pace.internal.field;

/**
 * Constant-time inversion by Bernstein and Yang's division steps, in the variant that starts with
 * delta = 1/2. It keeps d * a = f and e * a = g mod p, and drives g to 0 and f to 1 or -1.
 */
final class Divsteps {
  // A row of the transition matrix shares one word with the low bits of f or g, at these offsets.
  // A run has at most 15 steps, so none of the three exceeds 2^16.
  private static final int FIRST = 20;
  private static final int SECOND = 41;

  private Divsteps() {}

  /** Replaces a plain g in [0, p) with a number in (-2p, 2p) that is its inverse. Zero stays. */
  static void invert(Field field, long[] g) {
    long[] f = field.newNumber();
    long[] d = field.newNumber();
    long[] e = field.newNumber();
    System.arraycopy(field.modulus, 0, f, 0, f.length);
    e[0] = 1;
    // zeta is -(delta + 1/2).
    long zeta = -1;
    // The proven bound for this variant: 590 steps for 256 bits.
    for (int left = (45907 * field.bitLength + 26313) / 19929; left > 0; left -= field.bits) {
      long u = 1;
      long v = 0;
      long q = 0;
      long r = 1;
      int done = 0;
      while (done < field.bits) {
        int steps = done == 0 ? field.bits / 2 : field.bits - done;
        long low = (1L << steps) - 1;
        long rowF = (((u * f[0] + v * g[0]) >> done) & low) + (1L << (FIRST + steps));
        long rowG = (((q * f[0] + r * g[0]) >> done) & low) + (1L << (SECOND + steps));
        for (int i = steps; i > 0; i--) {
          long swap = zeta >> 63;
          long odd = -(rowG & 1);
          rowG += ((rowF ^ swap) - swap) & odd;
          swap &= odd;
          zeta = (zeta ^ swap) - 1;
          rowF += rowG & swap;
          rowG >>= 1;
        }
        long nextU = first(rowF) * u + second(rowF) * q;
        long nextV = first(rowF) * v + second(rowF) * r;
        q = first(rowG) * u + second(rowG) * q;
        r = first(rowG) * v + second(rowG) * r;
        u = nextU;
        v = nextV;
        done += steps;
      }
      transform(field, f, g, d, e, u, v, q, r);
    }
    long sign = (f[f.length - 1] >> 63) | 1;
    for (int i = 0; i < g.length; i++) {
      g[i] = sign * d[i];
      d[i] = 0;
      e[i] = 0;
      f[i] = 0;
    }
  }

  private static long first(long row) {
    return (row + (1L << (FIRST - 1))) << (64 - SECOND) >> (64 - SECOND + FIRST);
  }

  private static long second(long row) {
    return (row + (1L << (SECOND - 1))) >> SECOND;
  }

  /**
   * Multiplies (f, g) and (d, e) by the matrix, and divides by 2^bits. Adding p to a negative d or
   * e first, and then taking away less than 2^bits * p, keeps both in (-2p, p).
   */
  private static void transform(
      Field field, long[] f, long[] g, long[] d, long[] e, long u, long v, long q, long r) {
    long[] p = field.modulus;
    long mask = field.mask;
    int bits = field.bits;
    int top = p.length - 1;
    long forD = (u & (d[top] >> 63)) + (v & (e[top] >> 63));
    long forE = (q & (d[top] >> 63)) + (r & (e[top] >> 63));
    long sumD = u * d[0] + v * e[0];
    long sumE = q * d[0] + r * e[0];
    forD -= (field.inverse * sumD + forD) & mask;
    forE -= (field.inverse * sumE + forE) & mask;
    sumD += forD * p[0];
    sumE += forE * p[0];
    long sumF = u * f[0] + v * g[0];
    long sumG = q * f[0] + r * g[0];
    for (int i = 0; i < top; i++) {
      int next = i + 1;
      long x = d[next];
      long y = e[next];
      sumD = (sumD >> bits) + u * x + v * y + forD * p[next];
      sumE = (sumE >> bits) + q * x + r * y + forE * p[next];
      d[i] = sumD & mask;
      e[i] = sumE & mask;
      x = f[next];
      y = g[next];
      sumF = (sumF >> bits) + u * x + v * y;
      sumG = (sumG >> bits) + q * x + r * y;
      f[i] = sumF & mask;
      g[i] = sumG & mask;
    }
    d[top] = sumD >> bits;
    e[top] = sumE >> bits;
    f[top] = sumF >> bits;
    g[top] = sumG >> bits;
  }
}
