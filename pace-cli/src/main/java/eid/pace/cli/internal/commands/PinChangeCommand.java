package eid.pace.cli.internal.commands;

import eid.pace.Password;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.input.Passwords;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "change",
    description = "Replaces the PIN, or a transport PIN, by a new one.",
    footer = {
      "%nExamples:",
      "  pace pin change",
      "  pace pin change --pin-file pin.txt --new-pin-file new-pin.txt"
    })
final class PinChangeCommand extends PinSubcommand {
  @Option(
      names = "--pin-file",
      order = 10,
      paramLabel = "FILE",
      description = "A file with the current PIN; - is standard input. Default: ask.")
  private Path pinFile;

  @Option(
      names = "--new-pin-file",
      order = 11,
      paramLabel = "FILE",
      description = "A file with the new PIN; - is standard input. Default: ask twice.")
  private Path newPinFile;

  @Mixin private LastTry lastTry;

  @Override
  void run(Passwords passwords) throws IOException {
    Password current = passwords.pin(pinFile);
    Password replacement = passwords.newPin(newPinFile);
    try (Connection link = connect()) {
      lastTry.guard(
          user(),
          current,
          link.options(),
          options -> {
            manager(options).change(link, current, replacement);
            return null;
          });
      conclude(true, "The PIN is changed.");
    }
  }
}
