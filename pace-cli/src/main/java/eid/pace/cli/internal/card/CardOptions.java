package eid.pace.cli.internal.card;

import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.input.Keypad;
import eid.pace.cli.internal.output.Report;
import eid.pace.desktop.TcpTransport;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where the card is, as a {@code @Mixin}. */
public final class CardOptions {
  public static final String SHORT_OPTION = "--short-apdus";

  @Option(
      names = "--reader",
      order = 1,
      paramLabel = "NAME",
      description = "A PC/SC reader's name, or a part of it. Default: the one with a card.")
  private String reader;

  @Option(
      names = "--sim",
      order = 2,
      paramLabel = "PROFILE",
      converter = Names.Profiles.class,
      completionCandidates = Names.Profiles.class,
      description = "A new simulated card, with the CAN 123456: ${COMPLETION-CANDIDATES}.")
  private Profile profile;

  @Mixin private SimulatorOptions simulator;

  @Option(
      names = "--tcp",
      order = 4,
      paramLabel = "HOST:PORT",
      converter = Address.class,
      description = "A card that is served as by 'pace simulate --listen'.")
  private InetSocketAddress address;

  @Option(
      names = "--timeout",
      order = 5,
      paramLabel = "SECONDS",
      description = "How long to wait for a card; 0 looks once. Default: 30.")
  private int timeoutSeconds = 30;

  @Option(
      names = SHORT_OPTION,
      order = 6,
      description = "Sends no extended-length command, for a reader that cannot carry one.")
  private boolean shortOnly;

  @Option(
      names = "--wait-removal",
      order = 7,
      description = "Ends only when the card has been taken away, so that a loop reads it once.")
  private boolean waitsForRemoval;

  private ReaderAccess readerAccess;

  /** A second connection of one run must reach the same card. */
  private SimulatedCard simulated;

  public boolean isSimulated() {
    return profile != null;
  }

  /** Whether the user has declared that the reader has no extended length. */
  public boolean isShortOnly() {
    return shortOnly;
  }

  /** Finds mistakes before the user is asked for anything. */
  public void check() throws Failure {
    if (Stream.of(reader, profile, address).filter(Objects::nonNull).count() > 1) {
      throw Failure.usage("Give only one of --reader, --sim and --tcp.");
    }
    if (profile == null) {
      simulator.requireNone();
    } else {
      simulated = simulator.build(profile);
    }
    if (waitsForRemoval && !usesReader()) {
      throw Failure.usage("--wait-removal needs a reader, and not --sim or --tcp.");
    }
    if (timeoutSeconds < 0) {
      throw Failure.usage("--timeout cannot be negative.");
    }
  }

  /** Waits for the card, and holds it until the wire is closed. */
  public Wire open(Report report) throws IOException {
    if (profile != null) {
      return Wire.to(simulated, "simulator " + simulator.describe(profile));
    }
    if (address != null) {
      return Wire.of(overTcp(), "TCP " + address.getHostString() + ":" + address.getPort());
    }
    return readerAccess(report).open();
  }

  public Keypad keypad(Report report) {
    return usesReader() ? readerAccess(report) : Keypad.NONE;
  }

  /** Waits, if the user has asked for that and a card was reached. */
  public void awaitRemoval() {
    if (waitsForRemoval && readerAccess != null) {
      readerAccess.awaitRemoval();
    }
  }

  private TcpTransport overTcp() throws Failure {
    String host = address.getHostString();
    Duration limit = Duration.ofSeconds(timeoutSeconds);
    try {
      return limit.isZero()
          ? TcpTransport.connect(host, address.getPort())
          : TcpTransport.connect(host, address.getPort(), limit, limit);
    } catch (IOException e) {
      throw new Failure(Cause.NO_CARD, e.getMessage(), e);
    }
  }

  private boolean usesReader() {
    return profile == null && address == null;
  }

  private ReaderAccess readerAccess(Report report) {
    if (readerAccess == null) {
      readerAccess =
          new ReaderAccess(Objects.requireNonNullElse(reader, ""), timeoutSeconds, report);
    }
    return readerAccess;
  }
}
