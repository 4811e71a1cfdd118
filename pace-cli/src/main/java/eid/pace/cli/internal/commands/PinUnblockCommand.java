package eid.pace.cli.internal.commands;

import eid.pace.PinStatus;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.card.PinState;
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
    name = "unblock",
    description = {
      "Gives a blocked PIN its tries back, with the PUK. The PIN stays the same.",
      "A PUK works only so often, so it is not used unless the PIN is blocked."
    },
    footer = {"%nExamples:", "  pace pin unblock", "  pace pin unblock --puk-file puk.txt"})
final class PinUnblockCommand extends PinSubcommand {
  @Option(
      names = "--puk-file",
      order = 10,
      paramLabel = "FILE",
      description = "A file with the PUK; - is standard input. Default: ask.")
  private Path pukFile;

  @Option(
      names = "--skip-status-check",
      order = 11,
      description = "Uses the PUK in any case, for a card that hides the PIN's counter.")
  private boolean skipStatusCheck;

  @Option(
      names = "--puk-reference",
      order = 15,
      paramLabel = "HEX",
      converter = Reference.Spelling.class,
      description = "The byte that names the PUK to the card. Default: 04.")
  private Reference givenReference;

  @Mixin private LastTry lastTry;

  @Override
  void checkOptions() throws Failure {
    if (pukReference().equals(pinReference())) {
      throw Failure.usage(
          "The PIN and the PUK cannot both have the reference %s. See --puk-reference."
              .formatted(pinReference()));
    }
  }

  @Override
  void useCard(Passwords passwords) throws IOException {
    PinOptions.announce(report(), Secret.Role.PUK, givenReference, Reference.PUK);
    Secret puk = passwords.puk(pukFile, pukReference());
    lastTry.guard(
        user(),
        puk,
        this::connectToPin,
        (link, consent) -> {
          if (skipStatusCheck || needsPuk(status(link))) {
            effects().plan(CardEffects.Change.UNBLOCK, puk);
            manager(link, consent).unblock(link, puk.password(), pinReference().value());
            conclude(true, "The PIN is unblocked, and has all its tries again.");
          }
        });
  }

  private Reference pukReference() {
    return Objects.requireNonNullElse(givenReference, Reference.PUK);
  }

  private boolean needsPuk(PinStatus status) throws Failure {
    PinState state = PinState.of(status);
    if (state == PinState.BLOCKED) {
      return true;
    }
    if (state != PinState.READY) {
      throw state.obstacle("the PUK was not used");
    }
    conclude(false, "The PIN is not blocked, so the PUK was not used.");
    if (status.triesLeft() < 0) {
      report()
          .remark(
              "The card named no count. If it hides that the PIN is blocked, give --skip-status-check.");
    }
    return false;
  }
}
