package eid.pace.cli.internal.card;

import com.google.gson.JsonObject;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.PinManager;
import eid.pace.PinStatus;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.output.Report;
import eid.pace.desktop.BackgroundRandom;

/** The state of a PIN in the command's words. */
public enum PinState {
  READY,
  SUSPENDED,
  BLOCKED,
  DEACTIVATED;

  public static PinState of(PinStatus status) {
    if (status.isDeactivated()) {
      return DEACTIVATED;
    }
    if (status.isBlocked()) {
      return BLOCKED;
    }
    return status.isSuspended() ? SUSPENDED : READY;
  }

  /** Asks the card, which spends no try. */
  public static PinStatus ask(Connection link, Reference reference) throws PaceException {
    link.cardAccess();
    link.step("Read the state of password " + reference);
    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());
    return new PinManager(terminal, link.options()).status(link, reference.value());
  }

  public static void show(PinStatus status, Report report) {
    PinState state = of(status);
    JsonObject json = new JsonObject();
    json.addProperty("state", Names.spelled(state.name()));
    json.addProperty("triesLeft", status.triesLeft() < 0 ? null : status.triesLeft());
    report.json().add("pin", json);
    report.row("PIN", status + state.wayOut());
  }

  /** For a command that cannot help a PIN in this state. */
  public Failure obstacle(String consequence) {
    Cause cause =
        switch (this) {
          case READY -> Cause.FAILURE;
          case SUSPENDED -> Cause.SUSPENDED;
          case BLOCKED -> Cause.BLOCKED;
          case DEACTIVATED -> Cause.DEACTIVATED;
        };
    return new Failure(cause, "The PIN is " + Names.spelled(name()) + ", so " + consequence + ".");
  }

  private String wayOut() {
    return switch (this) {
      case READY -> "";
      case SUSPENDED -> ", 1 try left; 'pace pin resume' spends it, with the CAN";
      case BLOCKED -> "; 'pace pin unblock' restores it, with the PUK";
      case DEACTIVATED -> "; only the card's issuer can switch it on";
    };
  }
}
