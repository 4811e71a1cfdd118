package eid.pace.cli.internal.input;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.document.TrustStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Loads a trust store from paths and the pinned fingerprints, as a {@code @Mixin}. */
public final class TrustSources {
  /** The library's reasons say "pin", and cannot know the option. */
  public static final String HOW_TO_PIN =
      "To pin a fingerprint that you have compared, add --fingerprint SHA256.";

  @Option(
      names = "--fingerprint",
      order = 16,
      paramLabel = "SHA256",
      description =
          "Trusts the certificate with this fingerprint, such as the authority behind a master"
              + " list. Repeatable.")
  private List<String> fingerprints = new ArrayList<>();

  public TrustStore load(List<Path> paths) throws Failure {
    TrustStore.Builder builder = TrustStore.builder();
    try {
      fingerprints.forEach(builder::pin);
    } catch (IllegalArgumentException e) {
      throw Failure.usage("--fingerprint takes a SHA-256 fingerprint, which has 64 hex digits.");
    }
    for (Path path : paths) {
      // An unset shell variable must not make the current folder trusted.
      if (path.toString().isEmpty()) {
        throw Failure.usage("A path of trust is empty.");
      }
      try {
        builder.add(path.toFile());
      } catch (IOException e) {
        throw new Failure(Cause.LOCAL_FILE, "Cannot load the trust store: " + e.getMessage(), e);
      }
    }
    return builder.build();
  }
}
