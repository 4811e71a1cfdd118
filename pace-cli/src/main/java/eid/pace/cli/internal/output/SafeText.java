package eid.pace.cli.internal.output;

import java.util.HexFormat;
import java.util.function.IntPredicate;

/** Keeps text from a card or a reader from steering the terminal that shows it. */
public final class SafeText {
  private SafeText() {}

  /** Spells out control characters, direction marks and whatever else is invisible. */
  public static String forTerminal(String text) {
    return escape(text, SafeText::isInvisible);
  }

  /** Spells out all but ASCII. In JSON that occurs only in strings, where an escape is valid. */
  public static String ascii(String text) {
    return escape(text, character -> character > '~');
  }

  private static boolean isInvisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SURROGATE ->
          true;
      default -> false;
    };
  }

  private static String escape(String text, IntPredicate needsEscape) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (needsEscape.test(character)) {
        safe.append('\\').append('u').append(HexFormat.of().toHexDigits(character));
      } else {
        safe.append(character);
      }
    }
    return safe.toString();
  }
}
