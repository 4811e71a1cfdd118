package eid.pace.benchmarks.providers;

import eid.pace.desktop.internal.FlexiProviderLoader;
import eid.pace.desktop.provider.BouncyCastleSymmetric;
import eid.pace.desktop.provider.JcaSymmetric;
import eid.pace.provider.builtin.BuiltInSymmetric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A library under measurement. Each method returns null where it has no such operation. */
enum Column {
  BUILT_IN,
  BOUNCY_CASTLE,
  FLEXIPROVIDER,
  JCA;

  private static final String FLEXI = "eid.pace.benchmarks.providers.flexi.FlexiArithmetic";

  Supplier<Object> prepare(Operation operation, String jar) throws IOException {
    return switch (this) {
      case BUILT_IN -> new BuiltInArithmetic().prepare(operation);
      case BOUNCY_CASTLE -> new BouncyCastleArithmetic().prepare(operation);
      case FLEXIPROVIDER ->
          FlexiProviderLoader.load(
                  Path.of(jar),
                  FLEXI,
                  Arithmetic.class,
                  flexi -> flexi.prepare(operation).get() != null)
              .prepare(operation);
      case JCA -> null;
    };
  }

  Supplier<Object> prepare(SymmetricOperation operation) {
    return switch (this) {
      case BUILT_IN -> operation.prepare(new BuiltInSymmetric());
      case BOUNCY_CASTLE -> operation.prepare(new BouncyCastleSymmetric());
      case FLEXIPROVIDER -> null;
      case JCA -> operation.prepare(new JcaSymmetric());
    };
  }
}
