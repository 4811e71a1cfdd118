package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.input.Secret;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "change",
    description = "Replaces the PIN, or a transport PIN, by a new one.",
    footer = {
      "%nExamples:",
      "  pace pin change",
      "  pace pin change --pin-file pin.txt --new-pin-file new-pin.txt",
      "  pace pin change --pin-reference 0B --new-pin-reference 03    a transport PIN"
    })
final class PinChangeCommand extends PinSubcommand {
  static final String NEW_REFERENCE_OPTION = "--new-pin-reference";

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

  @Option(
      names = NEW_REFERENCE_OPTION,
      order = 15,
      paramLabel = "HEX",
      converter = Reference.Spelling.class,
      description = "The byte that names the PIN to be set. Needed with another --pin-reference.")
  private Reference newReference;

  @Mixin private LastTry lastTry;

  /** A transport PIN sets another PIN, and a signature PIN itself. A wrong guess can use it up. */
  @Override
  void checkOptions() throws Failure {
    if (newReference == null && !pinReference().equals(Reference.PIN)) {
      throw Failure.usage(
          "Say which PIN is to be set: %1$s %2$s changes this one, and a transport PIN usually sets %1$s %3$s."
              .formatted(NEW_REFERENCE_OPTION, pinReference(), Reference.PIN));
    }
  }

  @Override
  void useCard(Passwords passwords) throws IOException {
    Secret current = passwords.pin(pinFile, pinReference());
    Secret replacement =
        passwords.newPin(
            current, newPinFile, Objects.requireNonNullElse(newReference, Reference.PIN));
    effects().plan(CardEffects.Change.NEW_PIN, current);
    lastTry.guard(
        user(),
        current,
        this::connectToPin,
        (link, consent) -> {
          manager(link, consent).change(link, current.password(), replacement.password());
          conclude(true, "The PIN is changed.");
        });
  }
}
