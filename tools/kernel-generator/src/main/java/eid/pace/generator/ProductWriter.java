package eid.pace.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Writes Montgomery products, column by column, with the reduction woven in. Every limb is a local
 * variable and nothing is called, which suits an interpreter as well as a compiler.
 *
 * <p>Three things were measured and matter. Each column adds the newest multiple and the carry
 * last, which keeps the chain of dependent instructions short. Fences keep the columns in order.
 * And the products are plain: Karatsuba's gain 2 to 5% compiled, and lose 6 to 11% interpreted.
 */
final class ProductWriter {
  private final Source out;
  private final Layout layout;
  private final int limbs;
  private final long[] direct;
  private final long[] last;
  private final int columnsPerFence;

  ProductWriter(Source out, Layout layout, boolean fenced) {
    this.out = out;
    this.layout = layout;
    this.limbs = layout.limbs();
    this.direct = layout.directDigits();
    this.last = layout.primeDigits();
    // An interpreter pays for each fence, so the short kernels with a dense reduction get fewer.
    boolean isShortAndDense = limbs <= 9 && layout.directSteps() < limbs;
    this.columnsPerFence = !fenced ? 0 : isShortAndDense ? 3 : 1;
  }

  void writeProducts() {
    open("mul(long[] r, long[] a, long[] b)", "a", "b");
    reduceInto("r", k -> product("a", "b", k));
    out.line("}");

    open("sqr(long[] r, long[] a)", "a");
    reduceInto("r", k -> square("a", k));
    out.line("}");

    open("mulSub(long[] r, long[] a, long[] b, long[] c, long[] d)", "a", "b", "c", "d");
    reduceInto("r", k -> minus(product("a", "b", k), product("c", "d", k)));
    out.line("}");
  }

  /** The two halves of a doubling, each with two products and no array between them. */
  void writeFusedTangent(LinearWriter linear) {
    open("tangentSlope(long[] r, long[] x, long[] z, long[] unused)", "x", "z");
    reduce(k -> square("z", k), i -> "long w" + i);
    linear.threeHalvesOfSum("x", "w", i -> "z" + i);
    for (int i = 0; i < limbs; i++) {
      out.line("x", i, " -= w", i, ";");
    }
    reduceInto("r", k -> product("x", "z", k));
    out.line("}");

    open(
        "finishTangent(long[] x, long[] y, long[] s, long[] v, long[] yy, long[] unused)",
        "s",
        "v");
    reduce(
        k ->
            k < limbs
                ? square("s", k)
                : minus(square("s", k), List.of("(v" + (k - limbs) + " << 1)")),
        i -> "v" + i + " -= x[" + i + "]");
    load("yy");
    reduceInto("y", k -> minus(product("s", "v", k), square("yy", k)));
    out.line("}");
  }

  private void open(String signature, String... operands) {
    out.line();
    out.line("public void ", signature, " {");
    if (columnsPerFence > 0) {
      out.line("int fence = limbs;");
    }
    out.line("// A local is cheaper to interpret than a constant, and compiles to the same.");
    out.line("long mask = ", layout.mask(), "L;");
    for (int i = 0; i < limbs; i++) {
      if (direct[i] != 0) {
        out.line("long p", i, " = ", direct[i], "L;");
      }
    }
    out.line("long t;");
    for (int i = 0; i < limbs; i++) {
      out.line("long m", i, ";");
    }
    for (String operand : operands) {
      load(operand);
    }
  }

  /** From the top down, so that one bounds check covers the array. */
  private void load(String array) {
    List<String> loads = new ArrayList<>();
    for (int i = limbs - 1; i >= 0; i--) {
      loads.add(array + i + " = " + array + "[" + i + "]");
    }
    out.line("long ", String.join(", ", loads), ";");
  }

  /** The operands have been loaded, so the array may be one of them. */
  private void reduceInto(String array, IntFunction<List<String>> columns) {
    if (layout.directSteps() < limbs) {
      // Moves the bounds check out of the columns. The large Brainpool fields gain 10% by that,
      // and the NIST fields lose.
      out.line(array, "[", limbs - 1, "] = 0;");
    }
    reduce(columns, i -> array + "[" + i + "]");
  }

  /** Divides the number with these columns by R, and assigns each limb of the result. */
  private void reduce(IntFunction<List<String>> columns, IntFunction<String> target) {
    for (int k = 0; k < 2 * limbs; k++) {
      if (columnsPerFence > 0 && k > 1 && k < 2 * limbs - 2 && k % columnsPerFence == 0) {
        fence();
      }
      List<String> terms = new ArrayList<>(columns.apply(k));
      terms.addAll(multiplesOfPrime(k));
      if (k > 0) {
        terms.add("(t >> " + layout.bits() + ")");
      }
      String sum = String.join(" + ", terms).replace("+ -", "- ");
      if (k < layout.directSteps()) {
        out.line("m", k, " = (t = ", sum, ") & mask;");
      } else if (k < limbs) {
        int spare = Long.SIZE - layout.bits();
        out.line("m", k, " = (t = ", sum, ") * ", layout.k() << spare, "L >> ", spare, ";");
        out.line("t += m", k, " * ", last[0], "L;");
      } else if (k < 2 * limbs - 1) {
        out.line(target.apply(k - limbs), " = (t = ", sum, ") & mask;");
      } else {
        out.line(target.apply(k - limbs), " = ", sum, ";");
      }
    }
  }

  /**
   * A branch that is never taken, since the count starts above zero. Without such branches
   * HotSpot's C2 starts all columns at once, and spills their sums: up to 22% of the time.
   */
  private void fence() {
    out.line("if (++fence == 0) return;");
  }

  /** What the earlier steps of the reduction add to a column. */
  private List<String> multiplesOfPrime(int column) {
    List<String> terms = new ArrayList<>();
    for (int step = 0; step < Math.min(column, limbs); step++) {
      boolean isDirect = step < layout.directSteps();
      int index = column - step - (isDirect ? 1 : 0);
      long digit = Layout.at(isDirect ? direct : last, index);
      if (digit != 0) {
        terms.add("m" + step + " * " + (isDirect ? "p" + index : digit + "L"));
      }
    }
    return terms;
  }

  private List<String> product(String x, String y, int column) {
    List<String> terms = new ArrayList<>();
    for (int i = Math.max(0, column - limbs + 1); i <= Math.min(column, limbs - 1); i++) {
      terms.add(x + i + " * " + y + (column - i));
    }
    return terms;
  }

  private List<String> square(String x, int column) {
    List<String> all = product(x, x, column);
    List<String> terms = new ArrayList<>();
    if (all.size() > 1) {
      terms.add("(" + String.join(" + ", all.subList(0, all.size() / 2)) + " << 1)");
    }
    if (all.size() % 2 == 1) {
      terms.add(all.get(all.size() / 2));
    }
    return terms;
  }

  private static List<String> minus(List<String> added, List<String> subtracted) {
    List<String> terms = new ArrayList<>(added);
    subtracted.forEach(term -> terms.add("-" + term));
    return terms;
  }
}
