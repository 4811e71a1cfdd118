package eid.pace.document.internal.verify;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The challenges that a server has issued and not yet seen again. Safe to share between threads.
 */
public final class Challenges {
  /** That of Active Authentication, in bytes. */
  public static final int LENGTH = 8;

  /**
   * Some 8 MB. Past it the oldest are dropped, so that asking for challenges cannot fill the heap.
   */
  public static final int MAX_OPEN = 100_000;

  private final SecureRandom random = new SecureRandom();
  private final long lifetime;

  /** When each was issued, the oldest first. */
  private final Map<Long, Long> open = new LinkedHashMap<>();

  /** All times are in nanoseconds of a clock that nobody sets. */
  public Challenges(long lifetime) {
    this.lifetime = lifetime;
  }

  public synchronized byte[] issue(long now) {
    Iterator<Long> issued = open.values().iterator();
    while (issued.hasNext() && (now - issued.next() >= lifetime || open.size() >= MAX_OPEN)) {
      issued.remove();
    }
    long challenge = random.nextLong();
    open.put(challenge, now);
    return ByteBuffer.allocate(LENGTH).putLong(challenge).array();
  }

  /** Uses the challenge up. Returns whether it was issued here, in time, and not used before. */
  public synchronized boolean redeem(byte[] challenge, long now) {
    Long issued = open.remove(ByteBuffer.wrap(challenge).getLong());
    return issued != null && now - issued < lifetime;
  }
}
