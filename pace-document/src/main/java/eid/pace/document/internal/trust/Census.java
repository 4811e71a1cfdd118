package eid.pace.document.internal.trust;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;

/**
 * Counts the different base64 objects of a text without decoding any, so that a source with too
 * many is refused before they have taken the time and the heap.
 *
 * <p>An object starts with "M", for 30, after the colons of LDIF or the dashes of PEM. Base64 has
 * neither, so the next one ends it. What this misses is still counted when it is parsed.
 */
public final class Census {
  /** In characters. No certificate is shorter. */
  private static final int SHORTEST = 200;

  private Census() {}

  /** Whether a text of this size has room for too many. */
  static boolean isWorthTaking(long size) {
    return size > (long) SHORTEST * Candidates.MAX_OBJECTS;
  }

  public static boolean findsTooMany(InputStream in) throws IOException {
    Set<Long> hashes = new HashSet<>();
    byte[] buffer = new byte[8192];
    boolean isObject = false;
    int length = 0;
    long hash = 0;
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      for (int i = 0; i < count; i++) {
        byte next = buffer[i];
        if (next == ':' || next == '-') {
          if (isObject && length >= SHORTEST) {
            hashes.add(hash);
          }
          length = 0;
          hash = 0;
        } else if (next > ' ') {
          isObject = length++ == 0 ? next == 'M' : isObject;
          hash = 131 * hash + next;
        }
      }
      if (hashes.size() > Candidates.MAX_OBJECTS) {
        return true;
      }
    }
    return false;
  }
}
