package eid.pace.javame;

import eid.pace.PaceTerminal;
import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/**
 * Opens a card with its PIN, CAN or MRZ, and shows the holder's name. It refuses to run without a
 * seed, and spends the last try of a PIN only when the user has said so.
 */
public final class ReaderMidlet extends MIDlet {
  private ReaderDialogue dialogue;

  /** For the phone's application manager. */
  public ReaderMidlet() {}

  protected void startApp() {
    if (dialogue != null) {
      dialogue.resume();
      return;
    }
    RmsRandom random = new RmsRandom();
    PaceTerminal terminal =
        new PaceTerminal(random, SmallHeap.algorithms())
            .withExecutor(new LowPriorityExecutor())
            .withStore(new RmsTableStore());
    dialogue =
        new ReaderDialogue(this, new Screens(Display.getDisplay(this), random), random, terminal);
    dialogue.start();
  }

  protected void pauseApp() {
    if (dialogue != null) {
      dialogue.pause();
    }
  }

  protected void destroyApp(boolean unconditional) {
    pauseApp();
  }

  void exit() {
    destroyApp(true);
    notifyDestroyed();
  }
}
