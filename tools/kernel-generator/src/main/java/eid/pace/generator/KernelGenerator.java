package eid.pace.generator;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Writes one unrolled subclass of pace-core's Field for each standardized curve. */
public final class KernelGenerator {
  private static final String PACKAGE = "eid.pace.internal.field";

  /** Fusing makes a kernel half as large again, so only the size that most cards use gets it. */
  private static final int FUSED_BITS = 256;

  private KernelGenerator() {}

  /**
   * Takes the source root to write under. If class names follow, it writes only those kernels and
   * an index of them, for a phone: unfused and without fences, which only help a compiler.
   */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      throw new IllegalArgumentException("Usage: KernelGenerator SOURCE_ROOT [KERNEL...]");
    }
    List<Prime> chosen = Arrays.stream(args).skip(1).map(Prime::named).toList();
    Path directory = Files.createDirectories(Path.of(args[0], PACKAGE.split("\\.")));
    boolean forCompiler = chosen.isEmpty();
    if (forCompiler) {
      chosen = Prime.STANDARDIZED;
    }
    for (Prime prime : chosen) {
      Files.writeString(directory.resolve(prime.className() + ".java"), kernel(prime, forCompiler));
    }
    Files.writeString(directory.resolve("Kernels.java"), index(chosen));
  }

  private static String kernel(Prime prime, boolean forCompiler) {
    Layout layout = Layout.of(prime.value());
    BigInteger percent = layout.accumulatorBound().multiply(BigInteger.valueOf(100)).shiftRight(63);
    Source out = header();
    out.line("/** No column exceeds ", percent.add(BigInteger.ONE), "% of the range of a long. */");
    out.line("final class ", prime.className(), " extends Field {");
    out.line("private ", prime.className(), "(byte[] prime) {");
    out.line("super(prime, ", layout.limbs(), ", ", layout.bits(), ");");
    out.line("}");
    out.line();
    out.line("// Returning Field keeps the verifier of the caller from loading every kernel.");
    out.line("static Field create(byte[] prime) {");
    out.line("return new ", prime.className(), "(prime);");
    out.line("}");
    ProductWriter products = new ProductWriter(out, layout, forCompiler);
    LinearWriter linear = new LinearWriter(out, layout);
    products.writeProducts();
    linear.write();
    if (forCompiler && prime.value().bitLength() == FUSED_BITS) {
      products.writeFusedTangent(linear);
    } else {
      linear.writeTangentFactors();
    }
    out.line("}");
    return out.toString();
  }

  private static String index(List<Prime> primes) {
    Source out = header();
    out.line("import eid.pace.internal.util.Bytes;");
    out.line();
    out.line("final class Kernels {");
    out.line("private Kernels() {}");
    out.line();
    out.line("/** The kernel for this prime, or null. */");
    out.line("static Field create(byte[] prime) {");
    for (Prime prime : primes) {
      int length = (prime.value().bitLength() + 7) / 8;
      String signed = HexFormat.of().withUpperCase().formatHex(prime.value().toByteArray());
      String hex = signed.substring(signed.length() - 2 * length);
      out.line(
          "if (prime.length == ",
          length,
          " && Bytes.equal(prime, Bytes.fromHex(\"",
          hex,
          "\"))) {");
      out.line("return ", prime.className(), ".create(prime);");
      out.line("}");
    }
    out.line("return null;");
    out.line("}");
    out.line("}");
    return out.toString();
  }

  private static Source header() {
    Source out = new Source();
    out.line("// Written by kernel-generator. Change the generator, not this file.");
    out.line("package ", PACKAGE, ";");
    out.line();
    return out;
  }
}
