package eid.pace.internal.field;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A field that logs its products, and carries along the worst case of every number, in units of p
 * and for the least R that is allowed. It fails where Field's contract could be broken.
 */
public final class BoundedField extends Field {
  private static final double LEAST_R = 32;
  private static final double LARGEST_OPERAND = 16;

  /** A constant, or fresh from decoding. */
  private static final Bound UNTOUCHED = new Bound(1.1, 1);

  public final List<String> log = new ArrayList<>();
  private final Field real;
  private final Map<long[], Bound> bounds = new IdentityHashMap<>();

  /** A number is the sum or difference of this many carried ones. */
  private record Bound(double magnitude, int carriedTerms) {}

  public BoundedField(Field real) {
    super(real);
    this.real = real;
  }

  public void assume(long[] a, double magnitude) {
    bounds.put(a, new Bound(magnitude, 1));
  }

  public void assertCarriedWithin(long[] a, double magnitude) {
    assertTrue(bound(a).carriedTerms == 1 && bound(a).magnitude <= magnitude, bound(a).toString());
  }

  @Override
  public void mul(long[] r, long[] a, long[] b) {
    log.add("mul");
    assume(r, 1 + operand(a) * operand(b) / LEAST_R);
    real.mul(r, a, b);
  }

  @Override
  public void sqr(long[] r, long[] a) {
    log.add("sqr");
    assume(r, 1 + operand(a) * operand(a) / LEAST_R);
    real.sqr(r, a);
  }

  @Override
  public void mulSub(long[] r, long[] a, long[] b, long[] c, long[] d) {
    log.add("mulSub");
    assume(r, 1 + (operand(a) * operand(b) + operand(c) * operand(d)) / LEAST_R);
    real.mulSub(r, a, b, c, d);
  }

  @Override
  public void sub(long[] r, long[] a, long[] b) {
    Bound left = bound(a);
    Bound right = bound(b);
    bounds.put(
        r, new Bound(left.magnitude + right.magnitude, left.carriedTerms + right.carriedTerms));
    super.sub(r, a, b);
  }

  @Override
  public void addMultiple(long[] r, long[] a, long factor, long[] b) {
    double magnitude = bound(a).magnitude;
    assume(
        r,
        a == b
            ? Math.abs(1 + factor) * magnitude
            : magnitude + Math.abs(factor) * bound(b).magnitude);
    super.addMultiple(r, a, factor, b);
  }

  @Override
  public void tangentFactors(long[] u, long[] v, long[] x, long[] zz) {
    assume(v, (3 * (bound(x).magnitude + bound(zz).magnitude) + 1) / 2);
    super.tangentFactors(u, v, x, zz);
  }

  @Override
  public void copy(long[] r, long[] a) {
    bounds.put(r, bound(a));
    super.copy(r, a);
  }

  @Override
  public void scan(long[] x, long[] y, long[][] rows, int first, int count, int index, int negate) {
    log.add("scan " + first + " " + count);
    real.scan(x, y, rows, first, count, index, negate);
    assume(x, 2);
    assume(y, 2);
  }

  private double operand(long[] a) {
    Bound bound = bound(a);
    assertTrue(bound.carriedTerms <= 2 && bound.magnitude <= LARGEST_OPERAND, bound::toString);
    return bound.magnitude;
  }

  private Bound bound(long[] a) {
    return bounds.getOrDefault(a, UNTOUCHED);
  }
}
