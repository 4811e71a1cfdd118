package eid.pace.desktop.provider;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Every group provider. Asking for FlexiProvider without its jar skips the test. */
enum Providers {
  BUILT_IN(BuiltInGroups::new),
  BOUNCY_CASTLE(BouncyCastleGroups::new),
  FLEXIPROVIDER(Providers::flexiProvider);

  private final Supplier<GroupProvider> factory;

  Providers(Supplier<GroupProvider> factory) {
    this.factory = factory;
  }

  private static GroupProvider flexiProvider;

  GroupProvider get() {
    return factory.get();
  }

  static Path flexiProviderJar() {
    String jar = System.getenv("FLEXIPROVIDER_JAR");
    assumeTrue(
        jar != null && !jar.isEmpty(), "FLEXIPROVIDER_JAR does not name FlexiProvider's jar");
    return Path.of(jar);
  }

  private static synchronized GroupProvider flexiProvider() {
    if (flexiProvider == null) {
      try {
        flexiProvider = FlexiProviderGroups.fromJar(flexiProviderJar());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return flexiProvider;
  }
}
