package eid.pace.benchmarks.paper;

import eid.pace.benchmarks.support.FlexiProviderJar;
import eid.pace.benchmarks.user.UserClass;
import eid.pace.desktop.provider.BouncyCastleGroups;
import eid.pace.desktop.provider.FlexiProviderGroups;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The group arithmetic under a terminal. */
enum Library {
  BUILT_IN,
  BOUNCY_CASTLE,
  FLEXIPROVIDER,
  /** A provider from the user's own jar. */
  USER;

  static final List<Library> KNOWN = List.of(BUILT_IN, BOUNCY_CASTLE, FLEXIPROVIDER);

  boolean isAvailable(FlexiProviderJar jar) {
    return this != FLEXIPROVIDER || jar.isPresent();
  }

  /**
   * A source of providers that know no group yet. FlexiProvider's never remembers one.
   *
   * @param origin FlexiProvider's jar, or the {@link UserClass#reference} of the user's provider
   */
  Supplier<GroupProvider> load(String origin) throws IOException {
    return switch (this) {
      case BUILT_IN -> BuiltInGroups::new;
      case BOUNCY_CASTLE -> BouncyCastleGroups::new;
      case USER -> () -> UserClass.parse(origin).create(GroupProvider.class);
      case FLEXIPROVIDER -> {
        GroupProvider provider = FlexiProviderGroups.fromJar(Path.of(origin));
        yield () -> provider;
      }
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
