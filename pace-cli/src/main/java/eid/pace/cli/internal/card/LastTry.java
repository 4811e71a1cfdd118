package eid.pace.cli.internal.card;

import eid.pace.PasswordSuspendedException;
import eid.pace.PinStatus;
import eid.pace.Step;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.Reference;
import eid.pace.cli.internal.input.Secret;
import eid.pace.cli.internal.input.User;
import java.io.IOException;
import picocli.CommandLine.Option;

/**
 * Keeps a password's last try until the user says yes, as a {@code @Mixin}. The question is asked
 * with the card released, since Windows resets a card that is held idle for 5 s.
 */
public final class LastTry {
  /** Waits for the card, and makes it ready for a handshake. */
  public interface Connector {
    Connection connect() throws IOException;
  }

  /** Runs one handshake, and whatever follows it. */
  public interface Attempt {
    void run(Connection link, boolean lastTryAllowed) throws IOException;
  }

  @Option(
      names = "--allow-last-try",
      order = 30,
      description = "Spends the last try without asking. A wrong password is then blocked.")
  private boolean allowed;

  /** Whether the user has said yes in advance. */
  public boolean isAllowed() {
    return allowed;
  }

  /** Runs the attempt, and again only if the card warned before anything was spent. */
  public void guard(User user, Secret secret, Connector card, Attempt attempt) throws IOException {
    try (Connection link = card.connect()) {
      attempt.run(link, allowed);
      return;
    } catch (PasswordSuspendedException warning) {
      if (allowed || warning.step() != Step.SET_AT) {
        throw warning;
      }
    }
    confirm(user, secret);
    try (Connection link = card.connect()) {
      requireNoMoreTries(link, secret);
      attempt.run(link, true);
    }
  }

  /** Returns only with the user's consent. No card may be held meanwhile. */
  public void confirm(User user, Secret secret) throws IOException {
    ask(user, "The " + secret + " has one try left", Cause.SUSPENDED);
  }

  /** As {@link #confirm}, where the reader does not show the counter. */
  public void confirmUnseen(User user, Secret secret) throws IOException {
    ask(
        user,
        "The reader hides the counter. The " + secret + " may be on its last try",
        Cause.REFUSED);
  }

  private static void ask(User user, String situation, Cause without) throws IOException {
    if (!user.canBeAsked()) {
      throw new Failure(without, situation + ", which is spent only with --allow-last-try.");
    }
    String answer = user.ask(situation + ", and a wrong one blocks it. Go on? [y/N] ");
    if (answer == null || !answer.strip().matches("(?i)y|yes")) {
      throw new Failure(without, situation + ", and it was not spent.");
    }
  }

  /** A blocked or deactivated password is left to the handshake, which names it and spends none. */
  private static void requireNoMoreTries(Connection link, Secret secret) throws IOException {
    PinStatus status = PinState.ask(link, new Reference(secret.password().reference()));
    if (PinState.of(status) == PinState.READY) {
      throw new Failure(
          Cause.FAILURE,
          "The %s is no longer on its last try, so this may be another card. No try was spent."
                  .formatted(secret)
              + " Check the card, and run the command again.");
    }
  }
}
