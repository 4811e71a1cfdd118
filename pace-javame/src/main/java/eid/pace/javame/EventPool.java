package eid.pace.javame;

/**
 * Collects the times of events. No entropy is credited to them: they only keep two runs from one
 * state apart. Which key was pressed never enters.
 */
final class EventPool {
  private static final int SIZE = 256;
  private static final int JITTER_TICKS = 16;

  /** Ends the wait for a tick on a clock that stands still. */
  private static final int MAX_SPINS = 100000;

  private final byte[] pool = new byte[SIZE];
  private int position;

  /** Cheap enough for the UI thread: it hashes nothing. */
  void addEvent() {
    add(System.currentTimeMillis() ^ (Runtime.getRuntime().freeMemory() << 40));
  }

  /** Counts loops between clock ticks, which vary even if the clock was set back. */
  void addJitter() {
    for (int tick = 0; tick < JITTER_TICKS; tick++) {
      long start = System.currentTimeMillis();
      int spins = 0;
      while (spins < MAX_SPINS && System.currentTimeMillis() == start) {
        spins++;
      }
      add(spins);
    }
  }

  /** A hash of all events so far, and of the present time. */
  byte[] digest() {
    addEvent();
    byte[] copy = new byte[SIZE];
    synchronized (this) {
      System.arraycopy(pool, 0, copy, 0, SIZE);
    }
    return Hashes.sha256(copy);
  }

  /** The odd factor keeps what the byte held, and two equal samples from cancelling out. */
  private synchronized void add(long sample) {
    for (int shift = 0; shift < 64; shift += 8) {
      pool[position] = (byte) (5 * pool[position] + (sample >> shift));
      position = (position + 1) % SIZE;
    }
  }
}
