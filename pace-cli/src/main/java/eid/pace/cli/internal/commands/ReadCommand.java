package eid.pace.cli.internal.commands;

import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.SecureChannel;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.input.AlgorithmOptions;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.input.Secret;
import eid.pace.cli.internal.output.Suites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "read",
    description = {
      "Opens the card, and reads the holder's data and portrait, or the files you name.",
      "It does not check that the document is authentic. With no password option, it asks."
    },
    footer = {
      "%nExamples:",
      "  pace read --sim default --can 123456",
      "  pace read --mrz-file mrz.txt --out passport",
      "  pace read --reader ACR122 --pin --json",
      "  pace read --sim passport-cam --can 123456 --file ef.com --file 0101"
    })
final class ReadCommand extends CardCommand {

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
      names = "--file",
      order = 20,
      paramLabel = "ID",
      converter = FileId.Spelling.class,
      completionCandidates = FileId.Spelling.class,
      description = "Reads this file instead, such as 0101, dg14 or ef.sod. Repeatable.")
  private List<FileId> files = new ArrayList<>();

  @Option(
      names = OUT_OPTION,
      order = 21,
      paramLabel = "DIR",
      description = "Saves the portrait, or the files, in this folder.")
  private Path folder;

  @Option(
      names = "--allow-bac",
      order = 31,
      description = "Uses BAC if the card has no PACE. An eavesdropper can then find the MRZ.")
  private boolean bacAllowed;

  @Mixin private PinOptions pinOptions;
  @Mixin private LastTry lastTry;
  @Mixin private AlgorithmOptions algorithmOptions;

  private PaceTerminal terminal;
  private Reading reading;

  @Override
  void prepare() throws IOException {
    checkPasswordOptions();
    terminal = algorithmOptions.terminal();
    DocumentFolder out = folder == null ? null : new DocumentFolder(disk(), folder, report());
    reading =
        files.isEmpty()
            ? new DocumentReading(report(), out)
            : new FileReading(report(), out, files);
    if (out != null) {
      out.prepare(reading.fileNames());
    }
  }

  @Override
  boolean allowsBac() {
    return bacAllowed;
  }

  @Override
  void useCard(Passwords passwords) throws IOException {
    Secret secret = secret(passwords);
    effects().plan(CardEffects.Change.NONE, secret);
    lastTry.guard(
        user(), secret, () -> connect(pinOptions), (link, consent) -> read(link, secret, consent));
  }

  private void read(Connection link, Secret secret, boolean lastTryAllowed) throws IOException {
    PaceOptions options =
        link.options().withBacAllowed(bacAllowed).withLastTryAllowed(lastTryAllowed);
    SecureChannel channel = terminal.establish(link, secret.password(), options);
    try {
      effects().accepted();
      describe(channel, secret);
      reading.run(new CardFiles(link, channel, this::progressBar));
    } finally {
      channel.close();
    }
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

  private void describe(SecureChannel channel, Secret secret) {
    boolean bac = channel.suite() == null;
    report().json().addProperty("protocol", bac ? "BAC" : "PACE");
    report().json().add("suite", Suites.json(channel.suite()));
    report().json().addProperty("authenticityChecked", false);
    report().row("Opened with", secret + ", " + (bac ? "BAC" : "PACE " + channel.suite()));
    report().row("Authenticity", "not checked: a forged or copied chip would read the same");
  }
}
