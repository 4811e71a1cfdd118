package eid.pace.javame;

import eid.pace.TableStore;
import eid.pace.internal.util.Bytes;
import javax.microedition.rms.RecordStoreException;

/**
 * Keeps a terminal's tables in RMS, and never fails: what cannot be stored or read is computed
 * again. Thread-safe. The records hold public values only, and the terminal checks each one.
 *
 * <p>Its record stores have names that start with {@code pace.table.}.
 */
public final class RmsTableStore implements TableStore {
  /** A table is a convenience, and must not take the room that {@link RmsRandom} needs. */
  private static final int SPARE_BYTES = 2048;

  /** More than any table that a phone could use. */
  private static final int MAX_RECORD_LENGTH = 1024 * 1024;

  /** RMS cannot delete a store that another thread has open. */
  private static final Object LOCK = new Object();

  /** A view of the suite's tables; all instances see the same ones. */
  public RmsTableStore() {}

  /**
   * The record as RMS has it, or null if it is absent, unreadable or too long for any table or for
   * the heap.
   */
  public byte[] load(String name) {
    synchronized (LOCK) {
      try {
        return file(name).read();
      } catch (OutOfMemoryError tooLongForThisPhone) {
        // Only the one array was refused. The terminal replaces the record.
        return null;
      }
    }
  }

  /** Replaces the record, or leaves none if RMS is full or fails. */
  public void save(String name, byte[] record) {
    synchronized (LOCK) {
      try {
        file(name).create(record, SPARE_BYTES);
      } catch (RecordStoreException expected) {
        // The next start finds no table, and is as slow as the first.
      }
    }
  }

  /** A store's name has at most 32 characters, so it is made from a hash. */
  private static RecordFile file(String name) {
    byte[] hash = Hashes.sha256(Ascii.bytes(name));
    StringBuffer storeName = new StringBuffer("pace.table.");
    for (int i = 0; i < 8; i++) {
      storeName.append(Bytes.toHex(hash[i], 2));
    }
    return new RecordFile(storeName.toString(), MAX_RECORD_LENGTH);
  }
}
