package eid.pace.cli.internal.commands;

import eid.pace.PaceException;
import eid.pace.Step;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.CardEffects.Change;
import eid.pace.cli.internal.card.CardOptions;
import eid.pace.cli.internal.card.PinOptions;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.input.Secret;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What the user can do about a problem. No cure may cost a try unasked. */
final class Cures {
  /** What a card answers once a reset has made it forget the chosen password. */
  private static final int OUT_OF_TURN = 0x6985;

  private final Problem problem;
  private final CardEffects effects;
  private final CommandSpec command;

  private Cures(Problem problem, CardEffects effects, CommandSpec command) {
    this.problem = problem;
    this.effects = effects;
    this.command = command;
  }

  /** Whole sentences, the most urgent first. */
  static List<String> of(Problem problem, CardEffects effects, CommandSpec command) {
    Cures cures = new Cures(problem, effects, command);
    return Stream.of(cures.forRisks(), cures.forCause()).filter(it -> !it.isEmpty()).toList();
  }

  private String forRisks() {
    if (effects.confirmation() != null) {
      return "The card has confirmed it, so do not run this again. " + effects.confirmation();
    }
    if (problem.risks().pinMayBeChanged()) {
      return "Either PIN may now be the valid one, so do not just run this again. See the tries"
          + " with %s, and then try the new PIN first.".formatted(pin("status"));
    }
    if (problem.risks().pukUseMayBeSpent()) {
      return "The PIN may be unblocked already. Before you use the PUK again, see %s."
          .formatted(pin("status"));
    }
    return problem.risks().tryMayBeSpent()
        ? "Before you try again, see %s, which spends no try.".formatted(statusOfPasswordAtRisk())
        : "";
  }

  private String forCause() {
    return switch (problem.cause()) {
      case SUSPENDED ->
          isAboutPuk()
              ? "Check the PUK with care: a wrong one is then blocked for good."
              : pin("resume") + " spends the PIN's last try, with the CAN.";
      case BLOCKED ->
          isAboutPuk()
              ? "A used-up PUK is a case for the issuer."
              : pin("unblock") + " restores a PIN, with the PUK.";
      case DEACTIVATED -> "Only the card's issuer can switch it on.";
      case NO_PACE ->
          "An older passport may open with 'pace "
              + passportCommand()
              + " --allow-bac' and its MRZ."
              + " A chip without any access control needs --allow-unprotected.";
      case NO_USABLE_SUITE -> forShortReader();
      case REFUSED, ACCESS_DENIED -> forRefusal();
      case LINK_LOST, SESSION_LOST -> forBrokenLink();
      case NOT_ENTERED -> "No try was spent, and the PIN is as it was.";
      case SEVERAL_CARDS -> "Choose with --reader NAME.";
      case NO_SERVICE -> "This needs no reader: pace read --sim default --can 123456";
      default -> "";
    };
  }

  private String forShortReader() {
    return Boolean.TRUE.equals(option(CardOptions.SHORT_OPTION, Boolean.class))
        ? "Use a reader with extended length. A passport may also open with 'pace "
            + passportCommand()
            + " "
            + CardOptions.SHORT_OPTION
            + " --allow-bac' and its MRZ."
        : "";
  }

  private String forRefusal() {
    PaceException refusal = problem.fromCard();
    if (refusal == null || problem.risks().any()) {
      return "";
    }
    if (effects.isAtPinPad()
        && (refusal.step() == Step.SET_AT || refusal.step() == Step.ENCRYPTED_NONCE)) {
      return forPinPad();
    }
    if (refusal.step() == Step.PIN_MANAGEMENT && effects.change() == Change.NEW_PIN) {
      return "The old PIN still holds. Choose a new one of the length that the card wants:"
          + " usually six digits.";
    }
    if (refusal.step() == Step.ENCRYPTED_NONCE && refusal.statusWord() == OUT_OF_TURN) {
      return "No try was spent. Close other programs that use the card, and run this again.";
    }
    if (refusal.step() == Step.BAC) {
      return "A chip without access control is read with --allow-unprotected.";
    }
    boolean countsTries = effects.last() == null || effects.last().countsTries();
    return refusal.step() == Step.SET_AT && countsTries ? forUnknownPassword() : "";
  }

  private String forUnknownPassword() {
    if (isEid()) {
      return "No try was spent. This card may have no eID function, or not grant these rights.";
    }
    return effects.change() == Change.UNBLOCK
        ? "This card may keep its PUK under another reference: see --puk-reference."
        : "A passport has no PIN. Another card may keep it under another reference or in an"
            + " application: see --pin-reference and --application.";
  }

  private String forPinPad() {
    if (effects.last() == null) {
      return "The refusal may come from the reader, which has a PIN pad and hides the PIN's state."
          + " 'pace pin unblock --skip-status-check' works without it.";
    }
    return effects.last().isTypedOnReader()
        ? "If the reader hides the tries, --allow-last-try goes on without knowing them."
        : "The refusal may come from the reader, which has a PIN pad. It takes the CAN, or a PIN or"
            + " PUK on its own keys: lay the card on it first, and name no file with a password.";
  }

  private String forBrokenLink() {
    if (problem.suggestsShortReader() && isEid()) {
      return "The reader seems to have no extended length, which this needs. Use another reader.";
    }
    if (problem.suggestsShortReader()) {
      return "The reader seems to have no extended length. Give "
          + CardOptions.SHORT_OPTION
          + ", or use another reader. A passport may then need --allow-bac and its MRZ.";
    }
    return problem.risks().any() ? "" : "Present the card again, and keep it still.";
  }

  private boolean isEid() {
    return command.userObject() instanceof EidCommand;
  }

  private String passportCommand() {
    return command.userObject() instanceof VerifyCommand ? "verify" : "read";
  }

  private boolean isAboutPuk() {
    return problem.password() != null && problem.password().role() == Secret.Role.PUK;
  }

  /** The counter at risk may be the PUK's or a transport PIN's. */
  private String statusOfPasswordAtRisk() {
    return pin("status", new Reference(effects.last().password().reference()));
  }

  private String pin(String action) {
    Reference changed = option(PinChangeCommand.NEW_REFERENCE_OPTION, Reference.class);
    boolean aboutNewPin = changed != null && problem.risks().pinMayBeChanged();
    return pin(
        action, aboutNewPin ? changed : option(PinOptions.REFERENCE_OPTION, Reference.class));
  }

  /** The command for the same password, since without its options it would mean another. */
  private String pin(String action, Reference reference) {
    String application = option(PinOptions.APPLICATION_OPTION, String.class);
    boolean usual = reference == null || reference.equals(Reference.PIN);
    return "'pace pin "
        + action
        + (application == null ? "" : " " + PinOptions.APPLICATION_OPTION + " " + application)
        + (usual ? "" : " " + PinOptions.REFERENCE_OPTION + " " + reference)
        + "'";
  }

  private <T> T option(String name, Class<T> type) {
    OptionSpec option = command.findOption(name);
    return option == null ? null : type.cast(option.getValue());
  }
}
