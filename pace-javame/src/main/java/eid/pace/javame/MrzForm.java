package eid.pace.javame;

import eid.pace.Password;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.TextField;

/**
 * Takes the three fields of the machine-readable zone. They are printed, so they are not masked.
 */
final class MrzForm extends Form {
  private final TextField number = field("Document number", 24);
  private final TextField birth = field("Born (YYMMDD)", 16);
  private final TextField expiry = field("Expires (YYMMDD)", 16);

  MrzForm() {
    super("MRZ");
    append(number);
    append(birth);
    append(expiry);
    birth.setInitialInputMode("IS_LATIN_DIGITS");
    expiry.setInitialInputMode("IS_LATIN_DIGITS");
    addCommand(Screens.OK);
    addCommand(Screens.BACK);
  }

  Password password() {
    return Password.mrz(number.getString(), birth.getString(), expiry.getString());
  }

  /** SENSITIVE keeps the text out of the phone's dictionary. */
  private static TextField field(String label, int capacity) {
    return new TextField(label, "", capacity, TextField.ANY | TextField.SENSITIVE);
  }
}
