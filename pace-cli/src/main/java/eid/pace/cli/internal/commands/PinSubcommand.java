package eid.pace.cli.internal.commands;

import eid.pace.PaceTerminal;
import eid.pace.PinManager;
import eid.pace.PinStatus;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.input.Reference;
import eid.pace.desktop.BackgroundRandom;
import java.io.IOException;
import picocli.CommandLine.Mixin;

/** What the subcommands of {@code pin} share. A PIN gets only the constant-time defaults. */
abstract class PinSubcommand extends CardCommand {

  @Mixin private PinOptions pin;

  private final PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());

  @Override
  final void prepare() throws Failure {
    checkOptions();
    pin.announce(report());
  }

  /** Finds the subcommand's own mistakes. */
  void checkOptions() throws Failure {}

  final Reference pinReference() {
    return pin.reference();
  }

  final Connection connectToPin() throws IOException {
    return connect(pin);
  }

  final PinManager manager(Connection link, boolean lastTryAllowed) {
    return new PinManager(terminal, link.options().withLastTryAllowed(lastTryAllowed));
  }

  final PinStatus status(Connection link) throws IOException {
    return PinState.ask(link, pinReference());
  }

  final void conclude(boolean changed, String outcome) {
    if (changed) {
      effects().confirmed(outcome);
    }
    report().json().addProperty("changed", changed);
    report().line(outcome);
  }
}
