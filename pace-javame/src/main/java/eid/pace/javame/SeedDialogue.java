package eid.pace.javame;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;

/** The screens that get a seed into the random source. */
final class SeedDialogue implements CommandListener {
  private static final Command TYPE = new Command("Type seed", Command.OK, 1);
  private static final Command CORRECT = new Command("Correct", Command.OK, 1);

  private final ReaderMidlet midlet;
  private final Screens screens;
  private final RmsRandom random;
  private final Runnable whenSeeded;
  private final DigitScreen entry;

  SeedDialogue(ReaderMidlet midlet, Screens screens, RmsRandom random, Runnable whenSeeded) {
    this.midlet = midlet;
    this.screens = screens;
    this.random = random;
    this.whenSeeded = whenSeeded;
    entry = new DigitScreen("Seed", "Type the 48 digits.", SeedCode.LENGTH, false, random);
  }

  /** Goes on at once if the source has a seed, unless that is to be replaced. */
  void start(final boolean replace) {
    screens.showWait();
    new Job() {
      private boolean seeded;
      private String request;

      void work() {
        seeded = random.isSeeded();
        request = seeded && !replace ? null : random.seedRequest();
      }

      void done() {
        if (request == null) {
          whenSeeded.run();
        } else {
          showRequest(request, seeded);
        }
      }
    }.start(screens.display);
  }

  public void commandAction(Command command, Displayable screen) {
    if (command == TYPE || command == CORRECT) {
      screens.show(entry, this);
    } else if (command == Screens.OK) {
      submit();
    } else if (command == Screens.EXIT) {
      midlet.exit();
    } else {
      entry.clear();
      start(false);
    }
  }

  private void showRequest(String request, boolean seeded) {
    String text =
        (seeded ? "" : "Without a secret seed this phone cannot make safe keys. ")
            + "On a computer that you trust, run\n\npace seed "
            + request
            + "\n\nKeep this app open, and type in what it prints.";
    Command leave = seeded ? Screens.BACK : Screens.EXIT;
    screens.show(Screens.notice(seeded ? "New seed" : "Seed needed", text, TYPE, leave), this);
  }

  private void submit() {
    final char[] seed = entry.digits();
    screens.showWait();
    new Job() {
      private RuntimeException failure;

      void work() {
        try {
          random.seed(seed);
        } catch (RuntimeException e) {
          failure = e;
        }
        DigitScreen.wipe(seed);
      }

      void done() {
        submitted(failure);
      }
    }.start(screens.display);
  }

  private void submitted(RuntimeException failure) {
    boolean mistyped = failure instanceof IllegalArgumentException;
    if (!mistyped) {
      entry.clear();
    }
    if (failure == null) {
      whenSeeded.run();
    } else {
      String text = failure.getMessage() + ".";
      screens.show(
          Screens.notice("Seed not accepted", text, mistyped ? CORRECT : null, Screens.BACK), this);
    }
  }
}
