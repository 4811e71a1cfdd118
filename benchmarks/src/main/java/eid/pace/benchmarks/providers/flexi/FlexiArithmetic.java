package eid.pace.benchmarks.providers.flexi;

import de.flexiprovider.common.math.FlexiBigInt;
import de.flexiprovider.common.math.ellipticcurves.EllipticCurveGFP;
import de.flexiprovider.common.math.ellipticcurves.Point;
import de.flexiprovider.common.math.ellipticcurves.PointGFP;
import de.flexiprovider.common.math.ellipticcurves.ScalarMult;
import de.flexiprovider.common.math.finitefields.GFPElement;
import eid.pace.benchmarks.providers.Arithmetic;
import eid.pace.benchmarks.providers.Operation;
import java.util.Arrays;
import java.util.function.Supplier;

/** FlexiProvider's numbers and points. It links only inside a {@code FlexiProviderLoader}. */
public final class FlexiArithmetic implements Arithmetic {
  private final FlexiBigInt p = new FlexiBigInt(1, Operands.P.toByteArray());
  private final FlexiBigInt a = new FlexiBigInt(1, Operands.A.toByteArray());
  private final FlexiBigInt b = new FlexiBigInt(1, Operands.B.toByteArray());
  private final FlexiBigInt two = new FlexiBigInt(1, new byte[] {2});
  private final FlexiBigInt product = a.multiply(b);
  private final Point generator = generator();
  private final Point projective = generator.multiplyBy2();

  @Override
  public Supplier<Object> prepare(Operation operation) {
    return switch (operation) {
      case MOD -> () -> product.mod(p);
      case MULTIPLY -> () -> a.multiply(b);
      case SUBTRACT -> () -> a.subtract(b);
      case ADD -> () -> a.add(b);
      case MOD_INVERSE -> () -> a.modInverse(p);
      case MOD_SQUARE -> () -> a.modPow(two, p);
      case MOD_ADD -> () -> a.add(b).mod(p);
      case MOD_MULTIPLY -> () -> a.multiply(b).mod(p);
      case POINT_MULTIPLY -> () -> ScalarMult.multiply(a, generator);
      case POINT_ADD -> () -> projective.add(generator);
      case POINT_DOUBLE -> projective::multiplyBy2;
    };
  }

  private Point generator() {
    byte[] g = Operands.CURVE.generator();
    int middle = 1 + g.length / 2;
    return new PointGFP(
        residue(Arrays.copyOfRange(g, 1, middle)),
        residue(Arrays.copyOfRange(g, middle, g.length)),
        new EllipticCurveGFP(residue(Operands.CURVE.a()), residue(Operands.CURVE.b()), p));
  }

  private GFPElement residue(byte[] number) {
    return new GFPElement(new FlexiBigInt(1, number), p);
  }
}
