package eid.pace.javame;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;

/** Shows one screen at a time, and passes on the commands of that screen alone. */
final class Screens implements CommandListener {
  static final Command OK = new Command("OK", Command.OK, 1);
  static final Command BACK = new Command("Back", Command.BACK, 2);
  static final Command EXIT = new Command("Exit", Command.EXIT, 2);

  final Display display;
  private final RmsRandom random;
  private volatile Displayable current;
  private volatile CommandListener listener;

  Screens(Display display, RmsRandom random) {
    this.display = display;
    this.random = random;
  }

  /** Either command may be null. */
  static Form notice(String title, String text, Command first, Command second) {
    Form form = new Form(title);
    form.append(text);
    if (first != null) {
      form.addCommand(first);
    }
    if (second != null) {
      form.addCommand(second);
    }
    return form;
  }

  void show(Displayable screen, CommandListener screenListener) {
    listener = screenListener;
    current = screen;
    screen.setCommandListener(this);
    display.setCurrent(screen);
  }

  void showWait() {
    show(notice("PACE reader", "One moment...", null, null), null);
  }

  void showAgain() {
    display.setCurrent(current);
  }

  public void commandAction(Command command, Displayable screen) {
    random.stir();
    // The screen changes a little after it is told to; a double press must not spend two tries.
    if (screen == current) {
      listener.commandAction(command, screen);
    }
  }
}
