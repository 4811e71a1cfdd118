package eid.pace.cli.internal.commands;

import eid.pace.Password;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.input.Passwords;
import java.io.IOException;
import java.nio.file.Path;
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

  @Mixin private LastTry lastTry;

  @Override
  void run(Passwords passwords) throws IOException {
    Password puk = passwords.puk(pukFile);
    try (Connection link = connect()) {
      PinState state = skipStatusCheck ? PinState.BLOCKED : PinState.of(status(link));
      if (state == PinState.READY) {
        conclude(false, "The PIN is not blocked, so the PUK was not used.");
        return;
      }
      if (state != PinState.BLOCKED) {
        throw state.obstacle("the PUK was not used");
      }
      lastTry.guard(
          user(),
          puk,
          link.options(),
          options -> {
            manager(options).unblock(link, puk);
            return null;
          });
      conclude(true, "The PIN is unblocked, and has all its tries again.");
    }
  }
}
