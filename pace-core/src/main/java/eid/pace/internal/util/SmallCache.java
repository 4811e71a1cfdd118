package eid.pace.internal.util;

/** A thread-safe map of bounded size that forgets its oldest entry first. */
public final class SmallCache {
  /** More than all standardized groups and their twists. */
  private static final int CAPACITY = 32;

  private final Object[] keys = new Object[CAPACITY];
  private final Object[] values = new Object[CAPACITY];
  private int next;

  /** The value for an equal key, or null. */
  public synchronized Object get(Object key) {
    for (int i = 0; i < CAPACITY && keys[i] != null; i++) {
      if (key.equals(keys[i])) {
        return values[i];
      }
    }
    return null;
  }

  /** Stores the value unless another thread was first, and returns the one that is now stored. */
  public synchronized Object putIfAbsent(Object key, Object value) {
    Object present = get(key);
    if (present != null) {
      return present;
    }
    keys[next] = key;
    values[next] = value;
    next = (next + 1) % CAPACITY;
    return value;
  }
}
