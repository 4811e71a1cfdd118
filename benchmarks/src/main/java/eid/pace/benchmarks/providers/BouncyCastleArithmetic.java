package eid.pace.benchmarks.providers;

import java.math.BigInteger;
import java.util.function.Supplier;
import org.bouncycastle.asn1.teletrust.TeleTrusTNamedCurves;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECFieldElement;
import org.bouncycastle.math.ec.ECPoint;

/** Bouncy Castle's field elements and points. Its plain numbers are the JDK's. */
final class BouncyCastleArithmetic implements Arithmetic {
  private final BigInteger p = Operands.P;
  private final BigInteger a = Operands.A;
  private final BigInteger b = Operands.B;
  private final BigInteger product = a.multiply(b);

  private final X9ECParameters named = TeleTrusTNamedCurves.getByName(Operands.CURVE.name());
  private final ECCurve curve = named.getCurve();
  private final ECFieldElement x = curve.fromBigInteger(a);
  private final ECFieldElement y = curve.fromBigInteger(b);
  private final ECPoint generator = named.getG();
  private final ECPoint projective = generator.twice();

  @Override
  public Supplier<Object> prepare(Operation operation) {
    return switch (operation) {
      case MOD -> () -> product.mod(p);
      case MULTIPLY -> () -> a.multiply(b);
      case SUBTRACT -> () -> a.subtract(b);
      case ADD -> () -> a.add(b);
      case MOD_INVERSE -> x::invert;
      case MOD_SQUARE -> x::square;
      case MOD_ADD -> () -> x.add(y);
      case MOD_MULTIPLY -> () -> x.multiply(y);
      case POINT_MULTIPLY -> () -> unseenGenerator().multiply(a);
      case POINT_ADD -> () -> projective.add(generator);
      case POINT_DOUBLE -> projective::twice;
    };
  }

  /** Bouncy Castle keeps a table in each point that it has multiplied. */
  private ECPoint unseenGenerator() {
    return curve.createPoint(
        generator.getXCoord().toBigInteger(), generator.getYCoord().toBigInteger());
  }
}
