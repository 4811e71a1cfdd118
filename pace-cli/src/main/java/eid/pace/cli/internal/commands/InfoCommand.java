package eid.pace.cli.internal.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.Suite;
import eid.pace.cli.internal.card.Connection;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.card.PinState;
import eid.pace.cli.internal.input.Passwords;
import eid.pace.cli.internal.output.Suites;
import eid.pace.internal.handshake.PaceRun;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "info",
    description = {
      "Shows the card's suites, the one that would be used, and the PIN's state.",
      "It needs no password and spends no try."
    },
    footer = {"%nExamples:", "  pace info", "  pace info --sim german-eid --json"})
final class InfoCommand extends CardCommand {

  private static final int SHORT_DATA = 255;

  @Mixin private PinOptions pin;

  private final JsonArray offered = new JsonArray();

  @Override
  void useCard(Passwords none) throws IOException {
    try (Connection link = connect()) {
      report().json().add("suites", offered);
      report().json().add("suite", JsonNull.INSTANCE);
      report().json().add("pin", JsonNull.INSTANCE);
      try {
        showSuites(link, link.cardAccess());
        showPin(link);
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
    Suite chosen =
        access.preferredSuite(
            link.options()
                .withSuiteFilter(link.isShortOnly() ? InfoCommand::fitsShortApdus : null));
    report().row("Would use", chosen.toString());
    report().json().add("suite", Suites.json(chosen));
  }

  private static boolean fitsShortApdus(Suite suite) {
    return PaceRun.keyMessageLength(suite.domainParameters()) <= SHORT_DATA;
  }

  private void showPin(Connection link) throws IOException {
    report().json().addProperty("pinReference", pin.reference().toString());
    report().row("PIN reference", pin.reference() + (pin.isGiven() ? "" : ", assumed"));
    pin.enterApplication(link);
    try {
      PinState.show(PinState.ask(link, pin.reference()), report());
    } catch (CardRefusedException e) {
      report().row("PIN", "none, or the card does not tell; passports have no PIN");
    }
  }
}
