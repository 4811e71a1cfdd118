package eid.pace.cli.internal.trace;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command or a response in a trace.
 *
 * @param hex all of it, or in the short form only its header or status word
 */
record Message(String hex, int length) {
  private static final Pattern FORM = Pattern.compile("([0-9A-F]*+)(?:\\((\\d{1,6})BYTES\\))?");

  /** Null if the text is neither form. */
  static Message parse(String text) {
    Matcher form = FORM.matcher(text.replace(" ", "").toUpperCase(Locale.ROOT));
    if (!form.matches() || form.group(1).length() % 2 != 0) {
      return null;
    }
    String hex = form.group(1);
    return new Message(
        hex, form.group(2) == null ? hex.length() / 2 : Integer.parseInt(form.group(2)));
  }

  /** Of a response; empty if it is too short to have one. */
  String status() {
    return hex.length() < 4 ? "" : hex.substring(hex.length() - 4);
  }

  /** Of a command: whether its class asks for secure messaging. */
  boolean isProtected() {
    return hex.matches("[01][C-F].*");
  }

  /** Of a command: a zero in place of the short length, with more behind it. */
  boolean isExtended() {
    return hex.matches(".{8}00.{4,}") || length > 261;
  }
}
