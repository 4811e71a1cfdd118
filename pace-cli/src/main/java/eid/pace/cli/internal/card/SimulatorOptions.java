package eid.pace.cli.internal.card;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.Names;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** How a simulated card differs from its profile, as a {@code @Mixin}. */
public final class SimulatorOptions {
  /** Leaves room for the face record in the 4 MiB that a terminal reads. */
  private static final int MAX_PORTRAIT = 4_000_000;

  @Option(
      names = "--quirk",
      order = 3,
      paramLabel = "QUIRK",
      converter = Names.Quirks.class,
      completionCandidates = Names.Quirks.class,
      description = "Simulates a deviation of real cards, such as pin-suspended. Repeatable.")
  private List<Quirk> quirks = new ArrayList<>();

  @Option(
      names = "--forgery",
      order = 3,
      paramLabel = "FORGERY",
      converter = Names.Forgeries.class,
      completionCandidates = Names.Forgeries.class,
      description = "Forges the simulated document: ${COMPLETION-CANDIDATES}. Repeatable.")
  private List<Forgery> forgeries = new ArrayList<>();

  @Option(
      names = "--portrait",
      order = 3,
      paramLabel = "FILE",
      description = "A JPEG file for the simulated document's portrait.")
  private Path portrait;

  /** For a command that has no simulated card. */
  void requireNone() throws Failure {
    if (!quirks.isEmpty()) {
      throw Failure.usage("--quirk needs --sim.");
    }
    if (!forgeries.isEmpty() || portrait != null) {
      throw Failure.usage("--forgery and --portrait need --sim.");
    }
  }

  public SimulatedCard build(Profile profile) throws Failure {
    SimulatedCard.Builder builder = SimulatedCard.builder(profile);
    quirks.forEach(builder::quirk);
    forgeries.forEach(builder::forgery);
    if (portrait != null) {
      try {
        builder.portrait(readPortrait());
      } catch (IllegalArgumentException e) {
        throw new Failure(Cause.LOCAL_FILE, e.getMessage() + ".", e);
      }
    }
    return builder.build();
  }

  /** The profile with its quirks and forgeries, for a trace. */
  String describe(Profile profile) {
    return profile
        + (quirks.isEmpty() ? "" : " " + quirks)
        + (forgeries.isEmpty() ? "" : " " + forgeries);
  }

  private byte[] readPortrait() throws Failure {
    byte[] jpeg;
    try (InputStream in = Files.newInputStream(portrait)) {
      jpeg = in.readNBytes(MAX_PORTRAIT + 1);
    } catch (IOException e) {
      throw Failure.ofFile("Cannot read the portrait", e);
    }
    if (jpeg.length > MAX_PORTRAIT) {
      throw new Failure(Cause.LOCAL_FILE, "The portrait exceeds the limit of 4 MB.");
    }
    return jpeg;
  }
}
