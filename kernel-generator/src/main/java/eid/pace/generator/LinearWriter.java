package eid.pace.generator;

import java.util.ArrayList;
import java.util.List;

/** Writes the unrolled forms of the operations that need no product. Field describes each. */
final class LinearWriter {
  /** Table rows read in one pass of the scan, to spread the cost of the loop. */
  private static final int ROWS = 4;

  private final Source out;
  private final Layout layout;
  private final int limbs;

  LinearWriter(Source out, Layout layout) {
    this.out = out;
    this.layout = layout;
    this.limbs = layout.limbs();
  }

  void write() {
    sub();
    tangentFactors();
    finishChord();
    scan();
  }

  private void sub() {
    open("sub(long[] r, long[] a, long[] b)");
    for (int i = limbs - 1; i >= 0; i--) {
      out.line("r[", i, "] = a[", i, "] - b[", i, "];");
    }
    out.line("}");
  }

  private void tangentFactors() {
    long[] prime = layout.primeDigits();
    open("tangentFactors(long[] u, long[] v, long[] x, long[] zz)");
    for (int i = limbs - 1; i >= 0; i--) {
      out.line("long x", i, " = x[", i, "];");
      out.line("long z", i, " = zz[", i, "];");
      out.line("u[", i, "] = x", i, " - z", i, ";");
    }
    out.line("long odd = (x0 ^ z0) & 1;");
    out.line("long t = (x0 + z0) * 3 + odd * ", prime[0], "L >> 1;");
    long half = 1L << (layout.bits() - 1);
    for (int i = 1; i < limbs; i++) {
      String evened = prime[i] == 0 ? "" : " + odd * " + prime[i] * half + "L";
      String carry = i == 1 ? "t" : "(t >> " + layout.bits() + ")";
      out.line("t = (x", i, " + z", i, ") * ", 3 * half, "L", evened, " + ", carry, ";");
      out.line("v[", i - 1, "] = t & ", layout.mask(), "L;");
    }
    out.line("v[", limbs - 1, "] = t >> ", layout.bits(), ";");
    out.line("}");
  }

  private void finishChord() {
    open("finishChord(long[] x, long[] run, long[] rr, long[] hhh, long[] v)");
    out.line("long t;");
    out.line("long w;");
    for (int i = 0; i < limbs; i++) {
      out.line("w = v[", i, "];");
      out.line("t = rr[", i, "] - hhh[", i, "] - w - w", carryInto(i), ";");
      out.line("run[", i, "] = w - (x[", i, "] = ", limbOfSum(i), ");");
    }
    out.line("}");
  }

  private void scan() {
    open("scan(long[] x, long[] y, long[][] rows, int first, int count, int index, int negate)");
    out.line("if (count % ", ROWS, " != 0) {");
    out.line("super.scan(x, y, rows, first, count, index, negate);");
    out.line("return;");
    out.line("}");
    for (int i = 0; i < limbs; i++) {
      out.line("long s", i, " = 0;");
    }
    out.line("for (int i = 0; i < count; i += ", ROWS, ") {");
    for (int row = 0; row < ROWS; row++) {
      out.line("long[] row", row, " = rows[first + i + ", row, "];");
      out.line("long hit", row, " = (i + ", row, " ^ index) - 1 >> 31;");
    }
    for (int i = limbs - 1; i >= 0; i--) {
      List<String> terms = new ArrayList<>();
      for (int row = 0; row < ROWS; row++) {
        terms.add("row" + row + "[" + i + "] & hit" + row);
      }
      out.line("s", i, " |= ", String.join(" | ", terms), ";");
    }
    out.line("}");
    out.line("long sign = negate | 1;");
    out.line("long t;");
    for (int i = 0; i < limbs; i++) {
      out.line("x[", i, "] = (int) s", i, ";");
      out.line("t = (s", i, " >> 32) * sign", carryInto(i), ";");
      out.line("y[", i, "] = ", limbOfSum(i), ";");
    }
    out.line("}");
  }

  private String carryInto(int limb) {
    return limb == 0 ? "" : " + (t >> " + layout.bits() + ")";
  }

  /** The top limb keeps the sign, and all that is left. */
  private String limbOfSum(int limb) {
    return limb == limbs - 1 ? "t" : "t & " + layout.mask() + "L";
  }

  private void open(String signature) {
    out.line();
    out.line("public void ", signature, " {");
  }
}
