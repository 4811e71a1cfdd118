package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.desktop.provider.BouncyCastleGroups;
import eid.pace.desktop.provider.FlexiProviderGroups;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;

/** The group arithmetic under a terminal. */
enum Library {
  BUILT_IN,
  BOUNCY_CASTLE,
  FLEXIPROVIDER;

  boolean isAvailable(FlexiProviderJar jar) {
    return this != FLEXIPROVIDER || jar.isPresent();
  }

  /** A source of providers that know no group yet. FlexiProvider's never remembers one. */
  Supplier<GroupProvider> load(String flexiProviderJar) throws IOException {
    return switch (this) {
      case BUILT_IN -> BuiltInGroups::new;
      case BOUNCY_CASTLE -> BouncyCastleGroups::new;
      case FLEXIPROVIDER -> {
        GroupProvider provider = FlexiProviderGroups.fromJar(Path.of(flexiProviderJar));
        yield () -> provider;
      }
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
