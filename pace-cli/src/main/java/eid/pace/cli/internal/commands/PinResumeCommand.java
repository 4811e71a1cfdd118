package eid.pace.cli.internal.commands;

import eid.pace.CardRefusedException;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.LastTry;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.input.Secret;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "resume",
    description = {
      "Spends the last try of a suspended PIN, with the CAN.",
      "The right PIN gets all its tries back; a wrong one is blocked."
    },
    footer = {
      "%nExamples:",
      "  pace pin resume",
      "  pace pin resume --can 123456 --pin-file pin.txt --allow-last-try"
    })
final class PinResumeCommand extends PinSubcommand {
  @Option(
      names = "--can",
      order = 10,
      paramLabel = "DIGITS",
      description = "The card access number, which is printed on the card. Default: ask.")
  private String canDigits;

  @Option(
      names = "--pin-file",
      order = 11,
      paramLabel = "FILE",
      description = "A file with the PIN; - is standard input. Default: ask.")
  private Path pinFile;

  @Mixin private LastTry lastTry;

  private boolean counterHidden;

  @Override
  void useCard(Passwords passwords) throws IOException {
    Secret can = passwords.can(canDigits);
    Secret pin = passwords.pin(pinFile, pinReference());
    effects().plan(CardEffects.Change.NONE, can, pin);
    if (!settle(can, pin, lastTry.isAllowed())) {
      if (counterHidden) {
        lastTry.confirmUnseen(user(), pin);
      } else {
        lastTry.confirm(user(), pin);
      }
      settle(can, pin, true);
    }
  }

  /** A reader with a PIN pad may hide it. The try is then taken for the last, and needs consent. */
  private PinState state(Connection link) throws IOException {
    try {
      return PinState.of(status(link));
    } catch (CardRefusedException e) {
      if (!link.hasPinPad()) {
        throw e;
      }
      counterHidden = true;
      return PinState.SUSPENDED;
    }
  }

  /** Looks at the state afresh, and returns false if only the user's consent is missing. */
  private boolean settle(Secret can, Secret pin, boolean consent) throws IOException {
    try (Connection link = connectToPin()) {
      PinState state = state(link);
      if (state == PinState.READY) {
        conclude(false, "The PIN is not suspended, so no try was spent.");
        return true;
      }
      if (state != PinState.SUSPENDED) {
        throw state.obstacle("it cannot be resumed");
      }
      if (consent) {
        manager(link, true).resume(link, can.password(), pin.password()).close();
        conclude(true, "The PIN is resumed, and has all its tries again.");
      }
      return consent;
    }
  }
}
