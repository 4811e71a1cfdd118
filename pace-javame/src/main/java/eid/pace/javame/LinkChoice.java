package eid.pace.javame;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.TextField;

/** Where the card is: at the phone's NFC reader or, if there is none, behind a socket. */
final class LinkChoice implements CommandListener {
  /** Named only as text, so that a phone without JSR 257 never has to link it. */
  private static final String CONTACTLESS = "eid.pace.javame.ContactlessTransport";

  private static final String OFFER =
      "This phone has no NFC (JSR 257). It can use a card behind a socket, as pace simulate serves one.";
  private static final String LABEL = "Host:port";

  private final ReaderMidlet midlet;
  private final Screens screens;
  private final Runnable whenChosen;
  private final boolean hasNfc = System.getProperty("microedition.contactless.version") != null;
  private final Form form = Screens.notice("No NFC", OFFER, Screens.OK, Screens.EXIT);
  private final TextField field;
  private String address;

  LinkChoice(ReaderMidlet midlet, Screens screens, Runnable whenChosen) {
    this.midlet = midlet;
    this.screens = screens;
    this.whenChosen = whenChosen;
    field = new TextField(LABEL, midlet.getAppProperty("Pace-Socket"), 255, TextField.URL);
    form.append(field);
  }

  boolean usesSocket() {
    return !hasNfc;
  }

  /** Goes on at once if there is nothing to ask. */
  void start() {
    if (hasNfc || address != null) {
      whenChosen.run();
    } else {
      ask();
    }
  }

  void ask() {
    screens.show(form, this);
  }

  public void commandAction(Command command, Displayable screen) {
    String typed = field.getString().trim();
    if (command == Screens.EXIT) {
      midlet.exit();
    } else if (SocketLink.isAddress(typed)) {
      address = typed;
      field.setLabel(LABEL);
      whenChosen.run();
    } else {
      field.setLabel(LABEL + ", like 127.0.0.1:35963");
    }
  }

  CardLink newLink() {
    if (!hasNfc) {
      return new SocketLink(address);
    }
    try {
      return (CardLink) Class.forName(CONTACTLESS).newInstance();
    } catch (Exception e) {
      throw new IllegalStateException("The jar lacks its NFC transport: " + e);
    }
  }
}
