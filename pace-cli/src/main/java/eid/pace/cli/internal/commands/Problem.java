package eid.pace.cli.internal.commands;

import com.google.gson.JsonObject;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.WrongPasswordException;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.Names;
import eid.pace.cli.internal.card.CardEffects;
import eid.pace.cli.internal.card.CardEffects.Risks;
import eid.pace.cli.internal.input.Secret;
import eid.pace.desktop.PcscException;
import eid.pace.eac.EacException;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Set;

/**
 * Why a command failed, and what that has left of the card's state.
 *
 * @param fromCard the library's exception behind it, or null
 * @param fromEac what was wrong with the terminal's credentials, or null
 * @param password the password that the card rejected or holds back, or null
 */
record Problem(
    Cause cause,
    String message,
    PaceException fromCard,
    EacException fromEac,
    Risks risks,
    Secret password) {
  /** For a failure that no password has a part in. */
  static Problem of(Throwable thrown) {
    return of(thrown, new CardEffects());
  }

  static Problem of(Throwable thrown, CardEffects effects) {
    Cause cause = Cause.of(thrown);
    Throwable origin = thrown instanceof Failure ? thrown.getCause() : thrown;
    PaceException card = origin instanceof PaceException fromCard ? fromCard : null;
    Risks risks = card == null ? effects.risks() : risksOf(card);
    Secret password =
        switch (cause) {
          case WRONG_PASSWORD ->
              card instanceof WrongPasswordException wrong
                  ? effects.withReference(wrong.reference())
                  : null;
          case SUSPENDED, BLOCKED, DEACTIVATED -> effects.last();
          default -> null;
        };
    String message =
        cause == Cause.WRONG_PASSWORD ? message(thrown) : withRisks(message(thrown), risks);
    return new Problem(
        cause, message, card, origin instanceof EacException eac ? eac : null, risks, password);
  }

  static Problem ofUsage(String message) {
    return new Problem(Cause.USAGE, message, null, null, Risks.NONE, null);
  }

  JsonObject json() {
    JsonObject error = new JsonObject();
    error.addProperty("cause", cause.toString());
    // A shutdown hook does not learn which signal it was.
    error.addProperty("exitCode", cause == Cause.INTERRUPTED ? null : cause.exitCode());
    error.addProperty("message", message);
    error.addProperty("statusWord", statusWord());
    error.addProperty("tryMayBeSpent", risks.tryMayBeSpent());
    error.addProperty("pinMayBeChanged", risks.pinMayBeChanged());
    error.addProperty("pukUseMayBeSpent", risks.pukUseMayBeSpent());
    error.addProperty("triesLeft", triesLeft() < 0 ? null : triesLeft());
    error.addProperty("password", passwordName());
    if (fromEac != null) {
      error.addProperty("reason", Names.spelled(fromEac.reason().name()));
    }
    return error;
  }

  /** Whether the link broke as it does on a reader without extended length. */
  boolean suggestsShortReader() {
    if (!(fromCard instanceof LinkLostException lost)) {
      return false;
    }
    // PC/SC can tell a card that has left from a command that has failed.
    return lost.getCause() instanceof PcscException pcsc
        ? pcsc.reason() == PcscException.Reason.NO_EXTENDED_LENGTH
        : lost.extendedLengthSuspected();
  }

  /** Only the PIN's state is ever looked at without a password. */
  private String passwordName() {
    if (password != null) {
      return password.toString();
    }
    boolean aboutPin = Set.of(Cause.SUSPENDED, Cause.BLOCKED, Cause.DEACTIVATED).contains(cause);
    return aboutPin ? Secret.Role.PIN.name() : null;
  }

  private String statusWord() {
    int status =
        fromEac != null
            ? fromEac.statusWord()
            : fromCard != null ? fromCard.statusWord() : PaceException.NO_STATUS;
    return status == PaceException.NO_STATUS
        ? null
        : HexFormat.of().withUpperCase().toHexDigits((short) status);
  }

  private int triesLeft() {
    if (fromCard instanceof WrongPasswordException wrong) {
      return wrong.triesLeft();
    }
    return switch (cause) {
      case SUSPENDED -> 1;
      case BLOCKED -> 0;
      default -> -1;
    };
  }

  private static Risks risksOf(PaceException card) {
    return new Risks(card.tryMayBeSpent(), card.pinMayBeChanged(), card.pukUseMayBeSpent());
  }

  private static String withRisks(String message, Risks risks) {
    if (!risks.any() || message.contains("may have been")) {
      return message;
    }
    String risk = "a try may have been spent";
    if (risks.pinMayBeChanged()) {
      risk = "the PIN may have been changed";
    } else if (risks.pukUseMayBeSpent()) {
      risk = "a use of the PUK may have been spent";
    }
    return message.replaceFirst("\\.$", "") + "; " + risk + ".";
  }

  private static String message(Throwable thrown) {
    if (thrown instanceof LinkLostException lost && lost.getCause() instanceof IOException) {
      return lost.getMessage().replace(lost.getCause().toString(), fault(lost.getCause()));
    }
    if (thrown instanceof OutOfMemoryError) {
      return "Java ran out of memory. Allow it more with JAVA_TOOL_OPTIONS=-Xmx256m.";
    }
    boolean explained = thrown instanceof IOException || thrown instanceof IllegalArgumentException;
    return explained && thrown.getMessage() != null
        ? thrown.getMessage()
        : "internal error: " + thrown;
  }

  /**
   * The transport's first sentence. Its class helps only a programmer, and its advice to present
   * the card again knows nothing of the PIN.
   */
  private static String fault(Throwable transport) {
    String text = Objects.requireNonNullElse(transport.getMessage(), "no reason was given");
    return text.replaceFirst("\\. (Present|Connect|Plug|Close|Unless) .*", "");
  }
}
