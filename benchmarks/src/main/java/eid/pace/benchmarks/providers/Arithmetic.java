package eid.pace.benchmarks.providers;

import eid.pace.provider.DomainParameters;
import java.math.BigInteger;
import java.util.Random;
import java.util.function.Supplier;

/** One library's own way to do each operation, on operands that all libraries share. */
public interface Arithmetic {
  /** Returns the operation on fixed operands, or null if the library has no such thing. */
  Supplier<Object> prepare(Operation operation);

  /** Two residues of brainpoolP256r1's field. The first is also the scalar. */
  final class Operands {
    public static final DomainParameters CURVE = DomainParameters.standardized(13);
    public static final BigInteger P = new BigInteger(1, CURVE.prime());
    public static final BigInteger A = draw(1);
    public static final BigInteger B = draw(2);

    private Operands() {}

    /** Of full length, and below the order. */
    private static BigInteger draw(long seed) {
      return new BigInteger(252, new Random(seed)).setBit(255);
    }
  }
}
