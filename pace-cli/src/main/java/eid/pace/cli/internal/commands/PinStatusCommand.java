package eid.pace.cli.internal.commands;

import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.input.Passwords;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
    name = "status",
    description = "Shows how many tries the PIN has left, and spends none.",
    footer = {
      "%nExamples:",
      "  pace pin status",
      "  pace pin status --sim german-eid --quirk pin-suspended"
    })
final class PinStatusCommand extends PinSubcommand {
  @Override
  void useCard(Passwords none) throws IOException {
    try (Connection link = connectToPin()) {
      PinState.show(status(link), report());
    }
  }
}
