package eid.pace.document.internal.trust;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * The printable ASCII of a stream, line by line. PEM, LDIF and base64 need nothing else, so
 * byte-order marks and the zero bytes of UTF-16 drop out with the rest.
 */
final class Lines {
  private final InputStream in;
  private final int maxLength;
  private final byte[] buffer = new byte[8192];
  private int position;
  private int filled;
  private int number;
  private boolean afterReturn;

  Lines(InputStream in, int maxLength) {
    this.in = in;
    this.maxLength = maxLength;
  }

  /** The next line, or null at the end. One that is too long is cut just past the limit. */
  @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    number++;
    while (fill()) {
      byte next = buffer[position++];
      if (next == '\r' || (next == '\n' && !afterReturn)) {
        afterReturn = next == '\r';
        return line.toString();
      }
      afterReturn &= next == 0;
      if ((next == '\t' || (next >= ' ' && next <= '~')) && line.length() <= maxLength) {
        line.append((char) next);
      }
    }
    return line.length() == 0 ? null : line.toString();
  }

  /** The number of the last line, from 1. */
  int number() {
    return number;
  }

  private boolean fill() throws IOException {
    while (position == filled) {
      position = 0;
      filled = in.read(buffer);
    }
    return filled > 0;
  }
}
