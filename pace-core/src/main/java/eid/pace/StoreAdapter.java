package eid.pace;

import eid.pace.internal.store.Shelf;
import eid.pace.internal.store.StoredState;

/** The caller's {@link TableStore}, made harmless: a broken cache must not cost a channel. */
final class StoreAdapter implements Shelf {
  private final TableStore store;

  private StoreAdapter(TableStore store) {
    this.store = store;
  }

  static StoredState stateIn(TableStore store, Algorithms algorithms) {
    return new StoredState(
        new StoreAdapter(store), algorithms.symmetric(), algorithms.precomputations());
  }

  public byte[] load(String name) {
    try {
      return store.load(name);
    } catch (RuntimeException unreadable) {
      return null;
    }
  }

  public void save(String name, byte[] record) {
    try {
      store.save(name, record);
    } catch (RuntimeException dropped) {
      // Reading the record back shows that it is missing, and the save is repeated later.
    }
  }
}
