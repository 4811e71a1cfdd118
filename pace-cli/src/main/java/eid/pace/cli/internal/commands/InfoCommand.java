package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceTerminal;
import eid.pace.PinManager;
import eid.pace.Suite;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.output.Suites;
import java.io.IOException;
import java.security.SecureRandom;
import picocli.CommandLine.Command;

@Command(
    name = "info",
    description = {
      "Shows the card's suites, the one that would be used, and the PIN's state.",
      "It needs no password and spends no try."
    },
    footer = {"%nExamples:", "  pace info", "  pace info --sim german-eid --json"})
final class InfoCommand extends CardCommand {

  private final JsonArray offered = new JsonArray();

  @Override
  void useCard() throws IOException {
    try (Connection link = connect()) {
      report().json().add("suites", offered);
      report().json().add("suite", JsonNull.INSTANCE);
      report().json().add("pin", JsonNull.INSTANCE);
      try {
        CardAccess access = CardAccess.read(link);
        showSuites(link, access);
        showPin(link, access);
      } catch (PaceNotOfferedException e) {
        report().row("Offers", "no PACE; an older passport may open with 'pace read --allow-bac'");
      }
    }
  }

  private void showSuites(Connection link, CardAccess access) throws PaceException {
    for (Suite suite : access.suites()) {
      report().row(offered.isEmpty() ? "Offers" : "", suite.toString());
      offered.add(Suites.json(suite));
    }
    Suite chosen = access.preferredSuite(link.options());
    report().row("Would use", chosen.toString());
    report().json().add("suite", Suites.json(chosen));
  }

  private void showPin(Connection link, CardAccess access) throws PaceException {
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    PinManager pins = new PinManager(terminal, link.options().withCardAccess(access));
    try {
      PinState.show(pins.status(link), report());
    } catch (CardRefusedException e) {
      report().row("PIN", "none, or the card does not tell; passports have no PIN");
    }
  }
}
