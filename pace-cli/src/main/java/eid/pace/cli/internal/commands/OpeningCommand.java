package eid.pace.cli.internal.commands;

import eid.pace.LinkLostException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Suite;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.input.Secret;
import eid.pace.cli.internal.output.Suites;
import eid.pace.document.Access;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that opens a document with its CAN, MRZ or PIN, and reads from it. */
abstract class OpeningCommand extends CardCommand {
  private static final int MAX_READ_SIZE = 65535;

  /** What a short response holds under AES. */
  private static final int SHORT_READ_SIZE = 223;

  @Option(
      names = "--can",
      order = 10,
      paramLabel = "DIGITS",
      description = "The card access number, which is printed on the card.")
  private String can;

  @Option(
      names = "--mrz-file",
      order = 11,
      paramLabel = "FILE",
      description = "A file with the machine-readable zone; - is standard input.")
  private Path mrzFile;

  @Option(names = "--pin", order = 12, arity = "0", description = "Asks for the PIN, hidden.")
  private boolean pin;

  @Option(
      names = "--pin-file",
      order = 13,
      paramLabel = "FILE",
      description = "A file with the PIN; - is standard input.")
  private Path pinFile;

  @Option(
      names = "--allow-bac",
      order = 31,
      description = "Uses BAC if the card has no PACE. An eavesdropper can then find the MRZ.")
  private boolean bacAllowed;

  @Option(
      names = "--allow-unprotected",
      order = 32,
      description = "Reads a chip that has no access control. Anyone nearby can listen in.")
  private boolean unprotectedAllowed;

  @Option(
      names = "--read-size",
      order = 33,
      paramLabel = "BYTES",
      description = "Asks for this much in each read, 1 to 65535. Default: what the card takes.")
  private Integer readSize;

  @Mixin private PinOptions pinOptions;
  @Mixin private LastTry lastTry;
  @Mixin private AlgorithmOptions algorithmOptions;

  private PaceTerminal terminal;
  private Connection latestLink;

  /** Opens the card with these options, and does the command's work. */
  abstract void use(Connection link, Secret secret, PaceOptions options) throws IOException;

  @Override
  void prepare() throws IOException {
    checkPasswordOptions();
    if (readSize != null && (readSize < 1 || readSize > MAX_READ_SIZE)) {
      throw Failure.usage("--read-size is a number of bytes from 1 to " + MAX_READ_SIZE + ".");
    }
    terminal = algorithmOptions.terminal();
  }

  /** Without access control, too, the holder's data must stay out of the trace. */
  @Override
  final boolean allowsBac() {
    return bacAllowed || unprotectedAllowed;
  }

  @Override
  void useCard(Passwords passwords) throws IOException {
    Secret secret = secret(passwords);
    effects().plan(CardEffects.Change.NONE, secret);
    try {
      open(secret);
    } catch (LinkLostException lost) {
      if (latestLink == null || !latestLink.wasLostAtProbe()) {
        throw lost;
      }
      openWithShortReads(secret, lost);
    }
  }

  private void open(Secret secret) throws IOException {
    lastTry.guard(
        user(),
        secret,
        () -> connect(pinOptions),
        (link, consent) -> {
          latestLink = link;
          use(link, secret, link.options().withBacAllowed(bacAllowed).withLastTryAllowed(consent));
        });
  }

  /** Some readers drop the card over an extended command. No password has reached it yet. */
  private void openWithShortReads(Secret secret, LinkLostException lost) throws IOException {
    report().remark("The reader lost the card at an extended command. Trying with short reads.");
    readSize = SHORT_READ_SIZE;
    latestLink = null;
    try {
      open(secret);
    } catch (IOException e) {
      throw latestLink == null ? lost : e;
    }
  }

  final PaceTerminal terminal() {
    return terminal;
  }

  /** Zero if the user has given none. */
  final int readSize() {
    return readSize == null ? 0 : readSize;
  }

  final boolean allowsUnprotected() {
    return unprotectedAllowed;
  }

  /** A reader that follows this command's options. */
  final DocumentReader documentReader(TrustStore trust, PaceOptions options) {
    DocumentReader reader =
        new DocumentReader(trust)
            .withTerminal(terminal)
            .withOptions(options)
            .withUnprotectedAllowed(unprotectedAllowed);
    return readSize == null ? reader : reader.withReadSize(readSize);
  }

  /** The suite is null unless this computer ran PACE. */
  final void showOpening(Secret secret, Access access, Suite suite) {
    report().json().addProperty("protocol", access == Access.NONE ? "none" : access.name());
    report().json().add("suite", Suites.json(suite));
    report()
        .row(
            "Opened with",
            access == Access.NONE
                ? "nothing: the chip has no access control"
                : secret + ", " + access + (suite == null ? "" : " " + suite));
  }

  private boolean usesPin() {
    return pin || pinFile != null;
  }

  private void checkPasswordOptions() throws Failure {
    if (Stream.of(can != null, mrzFile != null, pin, pinFile != null).filter(x -> x).count() > 1) {
      throw Failure.usage("Give only one of --can, --mrz-file, --pin and --pin-file.");
    }
    if (bacAllowed && (can != null || usesPin())) {
      throw Failure.usage("--allow-bac needs the MRZ: BAC knows no CAN and no PIN.");
    }
    if (pinOptions.isGiven() && !usesPin()) {
      throw Failure.usage("--pin-reference and --application need --pin or --pin-file.");
    }
  }

  private Secret secret(Passwords passwords) throws IOException {
    if (can != null) {
      return passwords.can(can);
    }
    if (usesPin()) {
      pinOptions.announce(report());
      return passwords.pin(pinFile, pinOptions.reference());
    }
    return mrzFile != null || bacAllowed ? passwords.mrz(mrzFile) : passwords.canOrMrz();
  }
}
