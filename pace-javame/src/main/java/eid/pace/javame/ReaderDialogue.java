package eid.pace.javame;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.List;

/**
 * The way from the menu through a password and a tap to the result. Its entry points are
 * synchronized, because a phone may pause the app on another thread than the UI's.
 */
final class ReaderDialogue implements CommandListener {
  private static final String[] KINDS = {"PIN", "CAN", "MRZ"};
  private static final int PIN = 0;
  private static final int MRZ = 2;
  private static final int MAX_DIGITS = 16;

  private static final Command SELECT = new Command("Select", Command.OK, 1);
  private static final Command NEW_SEED = new Command("New seed", Command.SCREEN, 3);
  private static final Command ADDRESS = new Command("Address", Command.SCREEN, 3);
  private static final Command RETRY = new Command("Retry", Command.OK, 1);
  private static final Command CORRECT = new Command("Correct", Command.OK, 1);
  private static final Command LAST_TRY = new Command("Last try", Command.SCREEN, 3);
  private static final Command LAST_TRY_NO_CAN = new Command("Last try, no CAN", Command.SCREEN, 4);

  private final ReaderMidlet midlet;
  private final Screens screens;
  private final RmsRandom random;
  private final PaceTerminal terminal;
  private final LinkChoice links;
  private final SeedDialogue seeding;
  private final List menu = new List("Open the card with", List.IMPLICIT, KINDS, null);

  private int kind;

  /** The command by which the user gave up the last try, or null. It holds for one tap. */
  private Command lastTry;

  /** These are null whenever they are not in use. */
  private DigitScreen digits;

  private MrzForm mrz;
  private Password can;
  private Password password;
  private Attempt attempt;

  ReaderDialogue(ReaderMidlet midlet, Screens screens, RmsRandom random, PaceTerminal terminal) {
    this.midlet = midlet;
    this.screens = screens;
    this.random = random;
    this.terminal = terminal;
    links =
        new LinkChoice(
            midlet,
            screens,
            new Runnable() {
              public void run() {
                showMenu();
              }
            });
    seeding =
        new SeedDialogue(
            midlet,
            screens,
            random,
            new Runnable() {
              public void run() {
                links.start();
              }
            });
    menu.addCommand(SELECT);
    menu.setSelectCommand(SELECT);
    menu.addCommand(Screens.EXIT);
    menu.addCommand(NEW_SEED);
    if (links.usesSocket()) {
      menu.addCommand(ADDRESS);
    }
  }

  void start() {
    seeding.start(false);
  }

  /** Lets go of the reader, of every password and of the prepared keys. */
  synchronized void pause() {
    if (attempt != null) {
      finish(attempt, attempt.cancel());
    } else if (can != null) {
      showMenu();
    }
    forgetPasswords();
    terminal.discardPrepared();
  }

  synchronized void resume() {
    if (digits != null || mrz != null) {
      terminal.prepareInBackground();
    }
    screens.showAgain();
  }

  public synchronized void commandAction(Command command, Displayable screen) {
    if (command == SELECT || command == List.SELECT_COMMAND) {
      kind = menu.getSelectedIndex();
      askPassword();
    } else if (command == Screens.OK) {
      readPassword();
    } else if (command == Attempt.CANCEL && attempt != null) {
      finish(attempt, attempt.cancel());
    } else if (command == RETRY && password != null) {
      tap();
    } else if (command == RETRY || command == CORRECT) {
      askPassword();
    } else if (command == LAST_TRY || command == LAST_TRY_NO_CAN) {
      lastTry = command;
      askPassword();
    } else if (command == NEW_SEED) {
      terminal.discardPrepared();
      seeding.start(true);
    } else if (command == ADDRESS) {
      links.ask();
    } else if (command == Screens.EXIT) {
      midlet.exit();
    } else {
      showMenu();
    }
  }

  private synchronized void showMenu() {
    forgetPasswords();
    lastTry = null;
    digits = null;
    mrz = null;
    screens.show(menu, this);
  }

  private boolean needsCanFirst() {
    return lastTry == LAST_TRY && can == null;
  }

  private void askPassword() {
    terminal.prepareInBackground();
    if (kind == MRZ) {
      // The form keeps its text until the menu, so that one wrong character can be corrected.
      mrz = mrz != null ? mrz : new MrzForm();
      screens.show(mrz, this);
      return;
    }
    boolean pin = kind == PIN && !needsCanFirst();
    String title = !pin ? "CAN" : lastTry == null ? "PIN" : "PIN, last try";
    // Not every phone shows the title of a canvas.
    String prompt =
        !pin
            ? "Type the card's CAN."
            : lastTry == null ? "Type your PIN." : "Last try! Type your PIN.";
    digits = new DigitScreen(title, prompt, MAX_DIGITS, true, random);
    screens.show(digits, this);
  }

  private void readPassword() {
    Password typed;
    try {
      typed = kind == MRZ ? mrz.password() : takeDigits();
    } catch (IllegalArgumentException e) {
      screens.show(Screens.notice("Check the entry", e.getMessage(), CORRECT, Screens.BACK), this);
      return;
    }
    if (needsCanFirst()) {
      can = typed;
      askPassword();
    } else {
      password = typed;
      tap();
    }
  }

  private Password takeDigits() {
    char[] typed = digits.digits();
    digits.clear();
    digits = null;
    try {
      return kind == PIN && !needsCanFirst()
          ? Password.pin(typed)
          : Password.can(new String(typed));
    } finally {
      DigitScreen.wipe(typed);
    }
  }

  private void tap() {
    final Attempt started =
        new Attempt(terminal, random, links.newLink(), password, can, lastTry != null);
    attempt = started;
    screens.show(started.screen, this);
    new Job() {
      private Outcome outcome;

      void work() {
        outcome = started.run();
      }

      void done() {
        finish(started, outcome);
      }
    }.start(screens.display);
  }

  private synchronized void finish(Attempt finished, Outcome outcome) {
    if (finished != attempt) {
      // It was cancelled, and the user has been told.
      return;
    }
    attempt = null;
    int next = outcome.next;
    if (lastTry != null && (next == Outcome.TAP_AGAIN || next == Outcome.TYPE_AGAIN)) {
      next = Outcome.CONFIRM_LAST_TRY;
    }
    if (next == Outcome.CONFIRM_LAST_TRY && kind != PIN) {
      next = Outcome.NOTHING;
    }
    lastTry = null;
    if (next == Outcome.TAP_AGAIN) {
      terminal.prepareInBackground();
    } else {
      forgetPasswords();
    }
    if (next == Outcome.SEED) {
      seeding.start(false);
    } else {
      showOutcome(outcome, next);
    }
  }

  private void showOutcome(Outcome outcome, int next) {
    Form form = Screens.notice(outcome.title, outcome.text, Screens.BACK, null);
    if (next == Outcome.CONFIRM_LAST_TRY) {
      form.append(
          "\nA wrong PIN now blocks the card. Go on only if you are sure. "
              + "Most cards then want their CAN first.");
      form.addCommand(LAST_TRY);
      form.addCommand(LAST_TRY_NO_CAN);
    } else if (next != Outcome.NOTHING) {
      form.addCommand(RETRY);
    }
    screens.show(form, this);
  }

  private void forgetPasswords() {
    if (digits != null) {
      digits.clear();
    }
    if (can != null) {
      can.destroy();
    }
    if (password != null) {
      password.destroy();
    }
    can = null;
    password = null;
  }
}
