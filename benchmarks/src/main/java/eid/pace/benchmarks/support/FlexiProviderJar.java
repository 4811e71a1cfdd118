package eid.pace.benchmarks.support;

import eid.pace.desktop.provider.FlexiProviderGroups;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option that names FlexiProvider's jar, as a picocli {@code @Mixin}. */
public final class FlexiProviderJar {
  /** What stands in place of a figure that needs the jar. */
  public static final String SKIPPED = "skipped";

  @Option(
      names = "--flexiprovider-jar",
      paramLabel = "JAR",
      defaultValue = "${env:FLEXIPROVIDER_JAR}",
      description = "FlexiProvider 1.7p7. Default: the environment's FLEXIPROVIDER_JAR.")
  String jar;

  /** Tells whether the user has named a jar. */
  public boolean isPresent() {
    return jar != null && !jar.isEmpty();
  }

  /** Returns the path, or an empty string if there is none. */
  public String path() {
    return isPresent() ? jar : "";
  }

  /** Throws if the named jar is missing or wrong, before any time is spent on measuring. */
  public void check() throws IOException {
    if (isPresent()) {
      FlexiProviderGroups.fromJar(Path.of(jar));
    }
  }

  /** Says how to supply the jar, if there is none. */
  public void noteIfAbsent(Report report) {
    if (!isPresent()) {
      report.note(
          "FlexiProvider is skipped: name its jar with --flexiprovider-jar or FLEXIPROVIDER_JAR."
              + " docs/providers.md says where to get it.");
    }
  }
}
