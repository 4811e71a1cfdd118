package eid.pace.benchmarks.providers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.benchmarks.providers.Arithmetic.Operands;
import eid.pace.internal.field.Field;
import eid.pace.provider.Element;
import eid.pace.provider.builtin.BuiltInGroups;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.bouncycastle.math.ec.ECFieldElement;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

/** The figures of one row are for the same computation. No test here judges a time. */
class ProvidersBenchmarkTest {
  @Test
  void theBuiltInArithmeticComputesWhatBouncyCastleDoes() throws IOException {
    Field field = Field.ofCurve(Operands.CURVE.prime());
    for (Operation operation : Operation.values()) {
      Supplier<Object> ours = Column.BUILT_IN.prepare(operation, "");
      Object expected = Column.BOUNCY_CASTLE.prepare(operation, "").get();
      if (expected instanceof ECPoint point) {
        assertArrayEquals(
            point.getEncoded(false),
            new BuiltInGroups().newGroup(Operands.CURVE).encode((Element) ours.get()),
            operation.title);
      } else if (ours != null) {
        byte[] bytes = new byte[field.byteLength];
        field.encode(bytes, 0, (long[]) ours.get());
        assertEquals(number(expected).mod(Operands.P), new BigInteger(1, bytes), operation.title);
      }
    }
  }

  @Test
  void flexiProviderComputesWhatBouncyCastleDoes() throws Exception {
    String jar = System.getenv("FLEXIPROVIDER_JAR");
    assumeTrue(
        jar != null && !jar.isEmpty(), "FLEXIPROVIDER_JAR does not name FlexiProvider's jar");
    for (Operation operation : Operation.values()) {
      Object actual = Column.FLEXIPROVIDER.prepare(operation, jar).get();
      Object expected = Column.BOUNCY_CASTLE.prepare(operation, "").get();
      if (expected instanceof ECPoint point) {
        Object encoding = actual.getClass().getMethod("EC2OSP", int.class).invoke(actual, 0);
        assertArrayEquals(point.getEncoded(false), (byte[]) encoding, operation.title);
      } else {
        assertEquals(number(expected).toString(), actual.toString(), operation.title);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theSymmetricProvidersComputeTheSame(SymmetricOperation operation) {
    byte[] expected = (byte[]) Column.BUILT_IN.prepare(operation).get();
    assertArrayEquals(expected, (byte[]) Column.JCA.prepare(operation).get());
    assertArrayEquals(expected, (byte[]) Column.BOUNCY_CASTLE.prepare(operation).get());
  }

  @Test
  void withoutTheJarFlexiProviderIsSkippedAndTheNoteSaysWhy() {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        new CommandLine(new ProvidersBenchmark())
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute("--quick", "--csv", "--only=modmult", "--flexiprovider-jar=");
    assertEquals(0, status, err.toString());
    List<String> lines = out.toString().lines().toList();
    assertEquals(2, lines.size(), out.toString());
    assertTrue(lines.get(1).matches("ModMult(,[0-9.]+){2},skipped,,2.9589,0.3976"), lines.get(1));
    assertTrue(err.toString().contains("FLEXIPROVIDER_JAR"), err.toString());
  }

  private static BigInteger number(Object result) {
    return result instanceof ECFieldElement element ? element.toBigInteger() : (BigInteger) result;
  }
}
