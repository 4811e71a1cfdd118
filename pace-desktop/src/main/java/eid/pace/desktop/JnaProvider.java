package eid.pace.desktop;

import java.security.NoSuchAlgorithmException;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminals;
import javax.smartcardio.TerminalFactory;
import jnasmartcardio.Smartcardio;

/** The only class that names jnasmartcardio, which is optional. */
final class JnaProvider {
  private JnaProvider() {}

  /** Throws a LinkageError without jnasmartcardio or JNA. */
  static TerminalFactory load() throws NoSuchAlgorithmException {
    TerminalFactory factory = TerminalFactory.getInstance("PC/SC", null, new Smartcardio());
    // Otherwise it answers 6Cxx by sending the command again, be it a PIN's token.
    System.getProperties().putIfAbsent("jnasmartcardio.transparent", "true");
    return factory;
  }

  /** Ends the context, and with it every handle. The standard API has no call for that. */
  static void release(CardTerminals context) throws CardException {
    ((Smartcardio.JnaCardTerminals) context).close();
  }
}
