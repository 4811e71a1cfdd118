package eid.pace.javame;

import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreFullException;
import javax.microedition.rms.RecordStoreNotFoundException;

/**
 * A record store, private to the suite, that holds one record. It is closed between calls, because
 * some phones write to flash only on closing.
 */
final class RecordFile {
  /** The id of the first record in a new store. */
  private static final int ONLY_RECORD = 1;

  private final String name;
  private final int maxLength;

  /** A record longer than {@code maxLength} is junk, and loading it could exhaust the heap. */
  RecordFile(String name, int maxLength) {
    this.name = name;
    this.maxLength = maxLength;
  }

  /** The record, or null if it is absent, unreadable or too long. */
  byte[] read() {
    try {
      RecordStore store = RecordStore.openRecordStore(name, false);
      try {
        return store.getRecordSize(ONLY_RECORD) > maxLength ? null : store.getRecord(ONLY_RECORD);
      } finally {
        store.closeRecordStore();
      }
    } catch (RecordStoreException e) {
      return null;
    }
  }

  /** Overwrites the record in one RMS operation, which MIDP makes atomic. */
  void update(byte[] record) throws RecordStoreException {
    RecordStore store = RecordStore.openRecordStore(name, false);
    try {
      store.setRecord(ONLY_RECORD, record, 0, record.length);
    } finally {
      store.closeRecordStore();
    }
  }

  /**
   * Starts the store afresh, which also cures one that is too damaged to open.
   *
   * @param spareBytes how much of the suite's quota must stay free
   */
  void create(byte[] record, int spareBytes) throws RecordStoreException {
    try {
      RecordStore.deleteRecordStore(name);
    } catch (RecordStoreNotFoundException expected) {
      // There was nothing to replace.
    }
    RecordStore store = RecordStore.openRecordStore(name, true);
    try {
      if (store.getSizeAvailable() - record.length < spareBytes) {
        throw new RecordStoreFullException("no room for " + record.length + " bytes");
      }
      store.addRecord(record, 0, record.length);
    } finally {
      store.closeRecordStore();
    }
  }
}
