package android.nfc;

import java.io.IOException;

/** A working stand-in. */
public class TagLostException extends IOException {
  private static final long serialVersionUID = 1L;

  public TagLostException(String message) {
    super(message);
  }
}
