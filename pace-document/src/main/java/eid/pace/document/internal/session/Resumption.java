package eid.pace.document.internal.session;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The data groups of the last read that lost its link. No key and no proof is kept, so the chip
 * proves itself again. Thread-safe: a read takes the groups out, and puts them back if it fails.
 */
public final class Resumption {
  private byte @Nullable [] sod;
  private Map<Integer, PartialFile> groups = new HashMap<>();
  private long keptAt;
  private long keptFor;

  /** Wipes what is kept. */
  public synchronized void forget() {
    wipe(groups);
    sod = null;
  }

  /** There is no timer, so each read starts with this. */
  synchronized void expire() {
    // The wall clock, since Android's nanoTime stands still while the phone sleeps.
    long age = System.currentTimeMillis() - keptAt;
    if (age < 0 || age >= keptFor) {
      forget();
    }
  }

  /** What is kept of the document with this EF.SOD, which has just been read from the chip. */
  synchronized Map<Integer, PartialFile> take(byte[] freshSod) {
    expire();
    Map<Integer, PartialFile> taken = new HashMap<>();
    if (Arrays.equals(sod, freshSod)) {
      taken.putAll(groups);
      groups.clear();
      sod = null;
    }
    return taken;
  }

  synchronized void keep(byte[] itsSod, Map<Integer, PartialFile> partial, long millis) {
    forget();
    sod = itsSod;
    groups = new HashMap<>(partial);
    partial.clear();
    keptAt = System.currentTimeMillis();
    keptFor = millis;
    expire();
  }

  static void wipe(Map<Integer, PartialFile> files) {
    for (PartialFile file : files.values()) {
      file.wipe();
    }
    files.clear();
  }
}
