package eid.pace.cli.internal.commands;

import eid.pace.PaceOptions;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardFiles;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.FileId;
import eid.pace.cli.internal.input.Secret;
import eid.pace.document.internal.session.CardSession;
import eid.pace.document.internal.session.Entrance;
import eid.pace.document.internal.session.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "read",
    description = {
      "Opens the card, and reads the holder's data and portrait, or the files you name.",
      "It does not check that the document is authentic; 'pace verify' does.",
      "With no password option, it asks."
    },
    footer = {
      "%nExamples:",
      "  pace read --sim default --can 123456",
      "  pace read --mrz-file mrz.txt --out passport",
      "  pace read --reader ACR122 --pin --json",
      "  pace read --sim passport-cam --can 123456 --file ef.com --file 0101"
    })
final class ReadCommand extends OpeningCommand {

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

  @Option(names = DocumentFolder.PNG_OPTION, order = 22, description = DocumentFolder.PNG_HELP)
  private boolean png;

  private Reading reading;

  @Override
  void prepare() throws IOException {
    super.prepare();
    if (png && !files.isEmpty()) {
      throw Failure.usage("--file saves files as they are, so leave out --png.");
    }
    DocumentFolder out = DocumentFolder.of(disk(), folder, report(), png);
    reading =
        files.isEmpty()
            ? new DocumentReading(report(), out)
            : new FileReading(report(), out, files);
    if (out != null) {
      out.prepare(reading.fileNames());
    }
  }

  @Override
  void use(Connection link, Secret secret, PaceOptions options) throws IOException {
    Settings settings = new Settings();
    settings.terminal = terminal();
    settings.options = options;
    settings.readSize = readSize();
    settings.unprotectedAllowed = allowsUnprotected();
    Entrance entrance = Entrance.forFiles(settings, link, secret.password());
    try (CardSession session = entrance.open()) {
      effects().accepted();
      showOpening(secret, entrance.access(), entrance.suite());
      report().json().addProperty("authenticityChecked", false);
      report().row("Authenticity", "not checked: a forged or copied chip would read the same");
      reading.run(new CardFiles(link, session, entrance.access(), this::progressBar));
    }
  }
}
