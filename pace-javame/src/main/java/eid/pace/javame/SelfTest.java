package eid.pace.javame;

import eid.pace.Algorithms;
import eid.pace.Equations;
import eid.pace.PaceTerminal;
import eid.pace.TableStore;
import java.io.IOException;

/**
 * Checks on a bare CLDC VM that the jar sends the bytes of the test vectors, and prints the
 * terminal's time for each handshake. The last line starts with {@code OK} or {@code FAILED}, and
 * the exit status is 0 or 1.
 */
public final class SelfTest {
  private static final String USUAL = "ecdh-gm-brainpoolp256r1-aes128";
  private static final String[] OTHERS = {
    "ecdh-gm-brainpoolp256r1-3des", "ecdh-im-brainpoolp256r1-aes256"
  };

  private String current = "start";
  private int passed;

  private SelfTest() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    SelfTest test = new SelfTest();
    try {
      test.run();
    } catch (Throwable failure) {
      System.out.println("FAILED " + test.current + ": " + failure);
      System.exit(1);
    }
    long kilobytes = Runtime.getRuntime().totalMemory() / 1024;
    System.out.println("OK " + test.passed + " handshakes, heap " + kilobytes + " KB");
    System.exit(0);
  }

  private void run() throws IOException {
    checkVariants();
    checkStoredState();
    for (int i = 0; i < OTHERS.length; i++) {
      check(OTHERS[i], OTHERS[i], SmallHeap.algorithms());
    }
  }

  private void checkVariants() throws IOException {
    Algorithms algorithms = SmallHeap.algorithms();
    check("first run", USUAL, algorithms);
    // Every variant then finds the same tables.
    new PaceTerminal(new RecordedRun(USUAL), algorithms).prepare();
    check("default", USUAL, algorithms);
    check("textbook", USUAL, algorithms.withEquations(Equations.textbook()));
    check("alpha", USUAL, algorithms.withEquations(Equations.alpha()));
    check("beta", USUAL, algorithms.withEquations(Equations.beta()));
    check("gamma", USUAL, algorithms.withEquations(Equations.gamma()));
    check("delta", USUAL, algorithms.withEquations(Equations.delta()));
  }

  /** Two starts of an app. The records stay in the heap, which RMS would spare it. */
  private void checkStoredState() throws IOException {
    HeapStore store = new HeapStore();
    checkPrepared("prepared, empty store", store);
    int saves = store.saves;
    checkPrepared("prepared, stored tables", store);
    if (saves == 0 || store.saves != saves) {
      throw new IOException("the stored tables were not used");
    }
  }

  private void checkPrepared(String label, TableStore store) throws IOException {
    current = label;
    RecordedRun vector = new RecordedRun(USUAL);
    PaceTerminal terminal = new PaceTerminal(vector, SmallHeap.algorithms()).withStore(store);
    long start = System.currentTimeMillis();
    terminal.prepare();
    long ahead = System.currentTimeMillis() - start;
    report(vector.play(terminal) + " ms, and " + ahead + " ms before the tap");
  }

  private void check(String label, String name, Algorithms algorithms) throws IOException {
    current = label;
    RecordedRun vector = new RecordedRun(name);
    report(vector.play(new PaceTerminal(vector, algorithms)) + " ms");
  }

  private void report(String time) {
    passed++;
    System.out.println(current + ": " + time);
  }

  /** CLDC has no RMS. */
  private static final class HeapStore implements TableStore {
    private static final int CAPACITY = 8;

    private final String[] names = new String[CAPACITY];
    private final byte[][] records = new byte[CAPACITY][];
    int saves;

    public synchronized byte[] load(String name) {
      return records[slot(name)];
    }

    public synchronized void save(String name, byte[] record) {
      int slot = slot(name);
      names[slot] = name;
      records[slot] = record;
      saves++;
    }

    private int slot(String name) {
      int slot = 0;
      while (names[slot] != null && !names[slot].equals(name)) {
        slot++;
      }
      return slot;
    }
  }
}
