package eid.pace.internal.password;

/** Undoes what keyboards, word processors and OCR do to text, the same in every locale. */
final class Input {
  /** What {@link #fold} makes of a character that shows nothing. */
  static final char INVISIBLE = '\u200B';

  static final char FILLER = '<';

  /** A zone has at most 90 characters, so this leaves room for any amount of honest padding. */
  private static final int MAX_LENGTH = 4096;

  // Pairs of first and last character.
  private static final String INVISIBLES =
      "\u00AD\u00AD\u061C\u061C\u200B\u200F\u202A\u202E\u2060\u2069\uFE00\uFE0F\uFEFF\uFEFF";
  private static final String LINE_BREAKS = "\n\r\u0085\u0085\u2028\u2029";
  private static final String SPACES =
      "\t\t\u00A0\u00A0\u1680\u1680\u2000\u200A\u202F\u202F\u205F\u205F\u3000\u3000";
  private static final String DASHES =
      "\u2010\u2015\u2212\u2212\u30FC\u30FC\uFE58\uFE58\uFE63\uFE63";
  private static final String ANGLES =
      "\u02C2\u02C2\u2039\u2039\u2329\u2329\u27E8\u27E8\u3008\u3008\uFE64\uFE64";

  /** The dotted capital and the dotless small i, which a Turkish change of case produces. */
  private static final String TURKISH_I = "\u0130\u0131";

  private static final char FULL_WIDTH_FIRST = '\uFF01';
  private static final char FULL_WIDTH_LAST = '\uFF5E';

  /** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
  private static final String ZEROS = "\u0660\u06F0\u0966\u09E6\u0E50";

  private Input() {}

  /** Refuses input that is absent or absurdly long; {@code length} is negative for null. */
  static void checkSize(String field, int length) {
    if (length < 0) {
      throw refusal(field, "is missing");
    }
    if (length > MAX_LENGTH) {
      throw refusal(field, "is far too long");
    }
  }

  /** The characters of {@code text}, folded, in an array that the caller wipes. */
  static char[] folded(String field, String text) {
    checkSize(field, text == null ? -1 : text.length());
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = fold(chars[i]);
    }
    return chars;
  }

  /**
   * The upper-case ASCII character that {@code c} stands for, or else {@code c}. Every line break
   * becomes LF. All ten ASCII digits take the same path.
   */
  static char fold(char c) {
    if (c >= ' ' && c <= '~') {
      return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
    } else if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
      return fold((char) (c - FULL_WIDTH_FIRST + '!'));
    } else if (within(INVISIBLES, c)) {
      return INVISIBLE;
    } else if (within(LINE_BREAKS, c)) {
      return '\n';
    } else if (within(SPACES, c)) {
      return ' ';
    } else if (within(DASHES, c)) {
      return '-';
    } else if (within(ANGLES, c)) {
      return FILLER;
    } else if (within(TURKISH_I, c)) {
      return 'I';
    }
    for (int i = 0; i < ZEROS.length(); i++) {
      int digit = c - ZEROS.charAt(i);
      if (digit >= 0 && digit <= 9) {
        return (char) ('0' + digit);
      }
    }
    return c;
  }

  /** How many fillers a folded character stands for: OCR reads two as a guillemet. */
  static int fillers(char c) {
    if (c == '\u00AB' || c == '\u226A' || c == '\u27EA' || c == '\u300A') {
      return 2;
    }
    return c == FILLER ? 1 : 0;
  }

  static boolean isBlank(char c) {
    return c == ' ' || c == '\n' || c == INVISIBLE;
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isLetter(int c) {
    return c >= 'A' && c <= 'Z';
  }

  static void wipe(char[] chars) {
    for (int i = 0; i < chars.length; i++) {
      chars[i] = 0;
    }
  }

  static IllegalArgumentException refusal(String field, String cause) {
    return new IllegalArgumentException("The " + field + " " + cause);
  }

  private static boolean within(String ranges, char c) {
    for (int i = 0; i < ranges.length(); i += 2) {
      if (c >= ranges.charAt(i) && c <= ranges.charAt(i + 1)) {
        return true;
      }
    }
    return false;
  }
}
