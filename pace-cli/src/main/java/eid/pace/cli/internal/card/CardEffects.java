package eid.pace.cli.internal.card;

import eid.pace.Step;
import eid.pace.StepListener;
import eid.pace.cli.internal.Failure;
import eid.pace.cli.internal.input.Secret;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * What this run may have done to the card so far. The library's exceptions know that by themselves;
 * this is for every other way out, such as a signal. Any thread may use it.
 */
public final class CardEffects implements StepListener {
  /** What RESET RETRY COUNTER is to do. */
  public enum Change {
    NONE,
    NEW_PIN,
    UNBLOCK
  }

  /** What the user must not be left to guess. */
  public record Risks(boolean tryMayBeSpent, boolean pinMayBeChanged, boolean pukUseMayBeSpent) {
    public static final Risks NONE = new Risks(false, false, false);

    public boolean any() {
      return tryMayBeSpent || pinMayBeChanged || pukUseMayBeSpent;
    }
  }

  private List<Secret> handshakes = List.of();
  private Change change = Change.NONE;
  private int begun;
  private boolean tryAtRisk;
  private boolean changeSent;
  private String confirmation;
  private boolean stopped;
  private boolean atPinPad;

  /** Announces the handshakes that come next, in their order, and the change after them. */
  public synchronized void plan(Change planned, Secret... passwords) {
    change = planned;
    handshakes = List.of(passwords);
    begun = 0;
  }

  synchronized void connected(boolean readerHasPinPad) {
    atPinPad = readerHasPinPad;
  }

  /** Whether the reader has a PIN pad, so that a refusal may be its own and not the card's. */
  public synchronized boolean isAtPinPad() {
    return atPinPad;
  }

  /**
   * A step is reported before its command leaves. Some cards charge the try at the first. After
   * {@link #stop} it throws, since the requests to a PIN pad do not pass the connection.
   */
  @Override
  public synchronized void stepStarted(Step step) {
    if (stopped) {
      throw new UncheckedIOException(Failure.interrupted());
    }
    if (step == Step.ENCRYPTED_NONCE || step == Step.PACE_IN_READER) {
      begun = Math.min(begun + 1, handshakes.size());
      tryAtRisk = begun > 0 && handshakes.get(begun - 1).countsTries();
    } else if (step == Step.PIN_MANAGEMENT) {
      tryAtRisk = false;
      changeSent = true;
    }
  }

  /** The card has accepted the password, which restores its tries. */
  public synchronized void accepted() {
    tryAtRisk = false;
  }

  /** The card has confirmed what the command set out to do, as this sentence says. */
  public synchronized void confirmed(String outcome) {
    accepted();
    confirmation = outcome;
  }

  /** Lets no further command leave, so that {@link #risks} stays true until the process ends. */
  public synchronized void stop() {
    stopped = true;
  }

  synchronized void requireRunning() throws Failure {
    if (stopped) {
      throw Failure.interrupted();
    }
  }

  public synchronized Risks risks() {
    return new Risks(
        tryAtRisk, changeSent && change == Change.NEW_PIN, changeSent && change == Change.UNBLOCK);
  }

  public synchronized Change change() {
    return change;
  }

  /** Null unless the card has confirmed a change. */
  public synchronized String confirmation() {
    return confirmation;
  }

  /** The planned password with this reference, or null. */
  public synchronized Secret withReference(int reference) {
    return handshakes.stream()
        .filter(secret -> secret.password().reference() == reference)
        .findFirst()
        .orElse(null);
  }

  /** The password whose counter the run depends on; null without any. */
  public synchronized Secret last() {
    return handshakes.isEmpty() ? null : handshakes.get(handshakes.size() - 1);
  }
}
