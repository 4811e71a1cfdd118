package eid.pace.javame;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreNotFoundException;
import org.microemu.MicroEmulator;
import org.microemu.RecordStoreManager;
import org.microemu.util.ExtendedRecordListener;
import org.microemu.util.RecordStoreImpl;

/** What lies under MicroEmulator's RMS: memory that outlasts the app, and that a test can harm. */
final class Flash implements RecordStoreManager {
  static final String RANDOM = "pace.random";

  /** The one record of each store; an empty array for a store without any. */
  final Map<String, byte[]> records = new ConcurrentHashMap<>();

  final List<String> writes = new CopyOnWriteArrayList<>();

  /** Stores that cannot be opened until they are deleted. */
  final Set<String> unreadable = ConcurrentHashMap.newKeySet();

  volatile int capacity = 512 * 1024;

  /** What reaches the memory of a write, or null for nothing. */
  volatile UnaryOperator<byte[]> onWrite = record -> record;

  volatile boolean writesThrow;
  private boolean opening;

  List<String> tableStores() {
    return records.keySet().stream().filter(name -> !name.equals(RANDOM)).sorted().toList();
  }

  long tableWrites() {
    return writes.stream().filter(name -> !name.equals(RANDOM)).count();
  }

  @Override
  public synchronized RecordStore openRecordStore(String name, boolean create)
      throws RecordStoreException {
    Phone.refuseUiThread();
    if (name.length() > 32) {
      throw new IllegalArgumentException("MIDP allows 32 characters: " + name);
    }
    if (unreadable.contains(name)) {
      throw new RecordStoreException("corrupt");
    }
    if (!create && !records.containsKey(name)) {
      throw new RecordStoreNotFoundException(name);
    }
    byte[] record = records.computeIfAbsent(name, absent -> new byte[0]);
    RecordStoreImpl store = new RecordStoreImpl(this, name);
    store.setOpen(true);
    if (record.length > 0) {
      opening = true;
      store.addRecord(record, 0, record.length);
      opening = false;
    }
    return store;
  }

  @Override
  public synchronized void saveChanges(RecordStoreImpl store) throws RecordStoreException {
    if (opening) {
      return;
    }
    if (writesThrow) {
      throw new RecordStoreException("write failed");
    }
    byte[] written = onWrite.apply(store.getRecord(1));
    if (written != null) {
      records.put(store.getName(), written);
    }
    writes.add(store.getName());
  }

  @Override
  public synchronized void deleteRecordStore(String name) throws RecordStoreNotFoundException {
    unreadable.remove(name);
    if (records.remove(name) == null) {
      throw new RecordStoreNotFoundException(name);
    }
  }

  @Override
  public synchronized int getSizeAvailable(RecordStoreImpl store) {
    int used = records.values().stream().mapToInt(record -> record.length).sum();
    return opening ? Integer.MAX_VALUE : capacity - used;
  }

  @Override
  public String[] listRecordStores() {
    return records.keySet().toArray(String[]::new);
  }

  @Override
  public void deleteStores() {
    records.clear();
  }

  @Override
  public String getName() {
    return "Flash";
  }

  @Override
  public void init(MicroEmulator emulator) {}

  @Override
  public void setRecordListener(ExtendedRecordListener listener) {}

  @Override
  public void fireRecordStoreListener(int type, String name) {}
}
