package eid.pace.javame;

import eid.pace.BoundedTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.StepListener;
import java.io.IOException;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.StringItem;

/** One tap: waits for the card, runs PACE, and shows how far it has come. */
final class Attempt implements StepListener, BoundedTransport {
  static final Command CANCEL = new Command("Cancel", Command.CANCEL, 1);

  /** MSE:Set AT and the four steps of GENERAL AUTHENTICATE. */
  private static final int STEPS_PER_HANDSHAKE = 5;

  private static final int PIN_REFERENCE = 3;

  final Form screen = new Form("Waiting for the card");

  private final StringItem advice = new StringItem(null, "Hold the card to the phone.");
  private final Gauge gauge;
  private final PaceTerminal terminal;
  private final RmsRandom random;
  private final CardLink link;
  private final Password password;
  private final Password can;
  private final boolean lastTry;

  private int handshakes;
  private boolean cancelled;
  private boolean tryMayBeSpent;

  /** The CAN is null, unless it is to resume a suspended PIN. The caller destroys both. */
  Attempt(
      PaceTerminal terminal,
      RmsRandom random,
      CardLink link,
      Password password,
      Password can,
      boolean lastTry) {
    this.terminal = terminal;
    this.random = random;
    this.link = link;
    this.password = password;
    this.can = can;
    this.lastTry = lastTry;
    // Two more: EF.CardAccess before, and the holder's name after.
    gauge = new Gauge(null, false, 2 + STEPS_PER_HANDSHAKE * (can == null ? 1 : 2), 0);
    screen.append(advice);
    screen.append(gauge);
    screen.addCommand(CANCEL);
  }

  /** Blocks until the attempt is over. */
  Outcome run() {
    try {
      link.connect();
      screen.setTitle("Reading the card");
      advice.setText("Keep the card still.");
      return talk();
    } catch (PaceException e) {
      return Outcome.of(e, passwordInUse().toString());
    } catch (IOException e) {
      return new Outcome("No card", "No connection: " + e.getMessage() + ".", Outcome.TAP_AGAIN);
    } catch (RuntimeException e) {
      int next = random.isSeeded() ? Outcome.TYPE_AGAIN : Outcome.SEED;
      return new Outcome("Error", e.getMessage() != null ? e.getMessage() : e.toString(), next);
    } catch (OutOfMemoryError e) {
      return new Outcome(
          "Error", "The phone has too little memory for this card.", Outcome.NOTHING);
    } finally {
      link.close();
    }
  }

  /** Returns at once. No command is started after it, so what it says about the try holds. */
  synchronized Outcome cancel() {
    cancelled = true;
    new Thread() {
      public void run() {
        link.close();
      }
    }.start();
    return Outcome.cancelled(tryMayBeSpent);
  }

  public void stepStarted(Step step) {
    synchronized (this) {
      if (step == Step.SET_AT) {
        handshakes++;
      } else if (step == Step.ENCRYPTED_NONCE) {
        // Some cards count the try in this first step.
        tryMayBeSpent = passwordInUse().reference() == PIN_REFERENCE;
      }
    }
    gauge.setValue(Math.min(gauge.getValue() + 1, gauge.getMaxValue() - 1));
  }

  public byte[] transmit(byte[] command) throws IOException {
    synchronized (this) {
      if (cancelled) {
        throw new IOException("cancelled");
      }
    }
    random.stir();
    return link.transmit(command);
  }

  public int maxCommandLength() {
    return link.maxCommandLength();
  }

  public int maxResponseLength() {
    return link.maxResponseLength();
  }

  private Outcome talk() throws PaceException {
    long start = System.currentTimeMillis();
    PaceOptions options = PaceOptions.defaults().withListener(this);
    SecureChannel channel =
        can == null
            ? terminal.establish(this, password, options.withLastTryAllowed(lastTry))
            : new PinManager(terminal, options).resume(this, can, password);
    try {
      String summary = channel.suite() + ", in " + (System.currentTimeMillis() - start) + " ms.";
      String holder = Holder.describe(channel);
      gauge.setValue(gauge.getMaxValue());
      return new Outcome(password + " accepted", holder + "\n\n" + summary, Outcome.NOTHING);
    } finally {
      channel.close();
    }
  }

  private synchronized Password passwordInUse() {
    return can != null && handshakes < 2 ? can : password;
  }
}
