package eid.pace.cli.internal.commands;

import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.PinManager;
import eid.pace.PinStatus;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.input.Passwords;
import java.io.IOException;
import java.security.SecureRandom;

/** What the subcommands of {@code pin} share. A PIN gets only the constant-time defaults. */
abstract class PinSubcommand extends CardCommand {

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);

  /** Gets every password first, and only then calls {@link #connect}. */
  abstract void run(Passwords passwords) throws IOException;

  @Override
  final void useCard() throws IOException {
    try (Passwords passwords = new Passwords(user())) {
      run(passwords);
    }
  }

  final PinManager manager(PaceOptions options) {
    return new PinManager(terminal, options);
  }

  final PinStatus status(Connection link) throws IOException {
    return manager(link.options()).status(link);
  }

  final void conclude(boolean changed, String outcome) {
    report().json().addProperty("changed", changed);
    report().line(outcome);
  }
}
