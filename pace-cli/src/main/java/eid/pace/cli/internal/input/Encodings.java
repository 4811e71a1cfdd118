package eid.pace.cli.internal.input;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The encodings in which editors and shells save a file that starts with ASCII. */
public final class Encodings {
  private Encodings() {}

  /** UTF-16 shows in its byte-order mark, or in the zero half of an ASCII character. */
  public static Charset of(byte[] start, int size) {
    if (size >= 2 && (start[0] == (byte) 0xFF || start[1] == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    if (size >= 2 && (start[0] == (byte) 0xFE || start[0] == 0)) {
      return StandardCharsets.UTF_16BE;
    }
    return StandardCharsets.UTF_8;
  }
}
