package eid.pace.benchmarks.paper;

import eid.pace.TableStore;
import java.io.Serializable;
import java.util.HashMap;

/** A store that can travel to another JVM, as if the app had been restarted. */
final class MemoryStore implements TableStore, Serializable {
  private static final long serialVersionUID = 1;

  private final HashMap<String, byte[]> records = new HashMap<>();
  private int writes;

  @Override
  public synchronized byte[] load(String name) {
    byte[] record = records.get(name);
    return record == null ? null : record.clone();
  }

  @Override
  public synchronized void save(String name, byte[] record) {
    records.put(name, record.clone());
    writes++;
  }

  synchronized int writes() {
    return writes;
  }
}
