package eid.pace.javame;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/**
 * Takes secret digits from the keypad.
 *
 * <p>A TextField would not do: it keeps copies that cannot be wiped, a numeric one holds no more
 * than an int and may drop leading zeros, and it hides the times of the key presses.
 */
final class DigitScreen extends Canvas {
  /** The clear key on Nokia and Sony Ericsson phones. */
  private static final int KEY_CLEAR = -8;

  /** As {@code pace seed} prints them: two groups of six to a line. */
  private static final int GROUP = 6;

  private static final int MARGIN = 4;

  private final String prompt;
  private final boolean masked;
  private final RmsRandom random;
  private final char[] digits;
  private int count;

  DigitScreen(String title, String prompt, int capacity, boolean masked, RmsRandom random) {
    this.prompt = prompt;
    this.masked = masked;
    this.random = random;
    digits = new char[capacity];
    setTitle(title);
    addCommand(Screens.OK);
    addCommand(Screens.BACK);
  }

  /** A copy for the caller to wipe. */
  char[] digits() {
    synchronized (digits) {
      char[] copy = new char[count];
      System.arraycopy(digits, 0, copy, 0, count);
      return copy;
    }
  }

  void clear() {
    synchronized (digits) {
      wipe(digits);
      count = 0;
    }
    repaint();
  }

  static void wipe(char[] secret) {
    for (int i = 0; i < secret.length; i++) {
      secret[i] = 0;
    }
  }

  protected void keyPressed(int key) {
    random.stir();
    synchronized (digits) {
      if (key >= KEY_NUM0 && key <= KEY_NUM9 && count < digits.length) {
        digits[count++] = (char) key;
      } else if ((key == KEY_STAR || key == KEY_CLEAR || key == '\b') && count > 0) {
        digits[--count] = 0;
      }
    }
    repaint();
  }

  protected void keyReleased(int key) {
    random.stir();
  }

  protected void paint(Graphics graphics) {
    graphics.setColor(0xFFFFFF);
    graphics.fillRect(0, 0, getWidth(), getHeight());
    graphics.setColor(0x000000);
    int line = graphics.getFont().getHeight();
    int corner = Graphics.TOP | Graphics.LEFT;
    graphics.drawString(prompt, MARGIN, MARGIN, corner);
    graphics.drawString("The * key deletes.", MARGIN, MARGIN + line, corner);

    Font font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_LARGE);
    graphics.setFont(font);
    int cell = Math.min(font.charWidth('0') + 2, (getWidth() - 2 * MARGIN) / (2 * GROUP + 1));
    char[] typed = digits();
    for (int i = 0; i <= typed.length && i < digits.length; i++) {
      int column = i % (2 * GROUP);
      graphics.drawChar(
          i == typed.length ? '_' : masked ? '*' : typed[i],
          MARGIN + cell * (column + column / GROUP),
          3 * MARGIN + 2 * line + font.getHeight() * (i / (2 * GROUP)),
          corner);
    }
    wipe(typed);
  }
}
