package eid.pace.cli.internal.card;

import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.PasswordSuspendedException;
import eid.pace.Step;
import eid.pace.cli.internal.Cause;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.User;
import java.io.IOException;
import picocli.CommandLine.Option;

/** Keeps a password's last try until the user says yes, as a {@code @Mixin}. */
public final class LastTry {
  /** Something that runs one handshake. */
  public interface Attempt<T> {
    T run(PaceOptions options) throws IOException;
  }

  @Option(
      names = "--allow-last-try",
      order = 30,
      description = "Spends the last try without asking. A wrong password is then blocked.")
  private boolean allowed;

  /** Runs the attempt, and again only if the card warned before anything was spent. */
  public <T> T guard(User user, Password password, PaceOptions options, Attempt<T> attempt)
      throws IOException {
    try {
      return attempt.run(options.withLastTryAllowed(allowed));
    } catch (PasswordSuspendedException warning) {
      if (allowed || warning.step() != Step.SET_AT) {
        throw warning;
      }
      confirm(user, password);
      return attempt.run(options.withLastTryAllowed(true));
    }
  }

  /** Returns only with the user's consent. */
  public void confirm(User user, Password password) throws IOException {
    if (allowed) {
      return;
    }
    String situation = "The " + password + " has one try left";
    if (!user.canBeAsked()) {
      throw new Failure(
          Cause.SUSPENDED, situation + ", which is spent only with --allow-last-try.");
    }
    String answer = user.ask(situation + ", and a wrong one blocks it. Go on? [y/N] ");
    if (answer == null || !answer.strip().matches("(?i)y|yes")) {
      throw new Failure(Cause.SUSPENDED, situation + ", and it was not spent.");
    }
  }
}
