package eid.pace.generator;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes the Montgomery products, column by column, with the reduction woven in. Every limb is a
 * local variable and nothing is called, which suits an interpreter as well as a compiler.
 */
final class ProductWriter {
  private final Source out;
  private final Layout layout;
  private final int limbs;
  private final long[] direct;
  private final long[] last;

  ProductWriter(Source out, Layout layout) {
    this.out = out;
    this.layout = layout;
    this.limbs = layout.limbs();
    this.direct = layout.directDigits();
    this.last = layout.primeDigits();
  }

  void write() {
    method("mul", "ab");
    method("sqr", "a");
    method("mulSub", "abcd");
  }

  private void method(String name, String operands) {
    List<String> names = List.of(operands.split(""));
    out.line();
    out.line("public void ", name, "(long[] r, long[] ", String.join(", long[] ", names), ") {");
    for (String operand : names) {
      for (int i = limbs - 1; i >= 0; i--) {
        out.line("long ", operand, i, " = ", operand, "[", i, "];");
      }
    }
    String mask = layout.mask() + "L";
    out.line("long t;");
    for (int k = 0; k < 2 * limbs - 1; k++) {
      List<String> terms = new ArrayList<>();
      if (names.size() == 1) {
        square(terms, k);
      } else {
        product(terms, k, "a", "b", "");
        if (names.size() == 4) {
          product(terms, k, "c", "d", "-");
        }
      }
      reduction(terms, k);
      if (k > 0) {
        terms.add("(t >> " + layout.bits() + ")");
      }
      out.line("t = ", String.join(" + ", terms).replace("+ -", "- "), ";");
      if (k < layout.directSteps()) {
        out.line("long m", k, " = t & ", mask, ";");
      } else if (k < limbs) {
        int spare = Long.SIZE - layout.bits();
        out.line("long m", k, " = t * ", layout.k() << spare, "L >> ", spare, ";");
        out.line("t += m", k, " * ", last[0], "L;");
      } else {
        out.line("r[", k - limbs, "] = t & ", mask, ";");
      }
    }
    out.line("r[", limbs - 1, "] = t >> ", layout.bits(), ";");
    out.line("}");
  }

  private void product(List<String> terms, int k, String x, String y, String sign) {
    for (int i = Math.max(0, k - limbs + 1); i <= Math.min(k, limbs - 1); i++) {
      terms.add(sign + x + i + " * " + y + (k - i));
    }
  }

  private void square(List<String> terms, int k) {
    List<String> twice = new ArrayList<>();
    for (int i = Math.max(0, k - limbs + 1); 2 * i < k; i++) {
      twice.add("a" + i + " * a" + (k - i));
    }
    if (!twice.isEmpty()) {
      terms.add("(" + String.join(" + ", twice) + " << 1)");
    }
    if (k % 2 == 0) {
      terms.add("a" + k / 2 + " * a" + k / 2);
    }
  }

  private void reduction(List<String> terms, int k) {
    for (int step = 0; step < Math.min(k, limbs); step++) {
      int j = k - step - 1;
      boolean isDirect = step < layout.directSteps();
      long digit = isDirect ? Layout.at(direct, j) : Layout.at(last, k - step);
      if (digit != 0) {
        terms.add("m" + step + " * " + digit + "L");
      }
    }
  }
}
