package eid.pace;

/**
 * Keeps the last card's domain parameters and the generator's tables from one start of an app to
 * the next.
 *
 * <p>A record holds no password and no key. The terminal checks each one, and rebuilds what is
 * missing or damaged, so a store may lose records and need not write them atomically. It must be
 * private to the app: the check finds accidents, and a forged table can give secrets away. Calls
 * may come from any thread. An unchecked exception counts as a lost record.
 */
public interface TableStore {
  /**
   * The record that was saved under this name, or null if there is none or it cannot be read.
   *
   * @param name up to 32 lower-case letters, digits and hyphens
   */
  byte[] load(String name);

  /** Replaces the record of this name. A store that is full or broken drops it. */
  void save(String name, byte[] record);
}
