package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Algorithms;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.sim.SimulatedCard;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RmsTableStoreTest {
  private final Flash flash = new Flash();
  private final RmsTableStore store = new RmsTableStore();
  private final SimulatedCard card = SimulatedCard.create();
  private RmsRandom random;

  @BeforeEach
  void seed() {
    random = Seeds.provision(flash);
  }

  @Test
  void recordsAreKeptApartAndReplaced() {
    String stem = "a".repeat(31);
    assertNull(store.load(stem + "1"));
    store.save(stem + "1", new byte[] {1, 1, 1});
    store.save(stem + "2", new byte[] {2});
    store.save(stem + "1", new byte[] {3});
    assertArrayEquals(new byte[] {3}, new RmsTableStore().load(stem + "1"));
    assertArrayEquals(new byte[] {2}, new RmsTableStore().load(stem + "2"));
  }

  @Test
  void aSecondStartWritesNothing() throws PaceException {
    startAndOpen();
    long writes = flash.tableWrites();
    assertTrue(writes >= 2, "the group and a table");
    startAndOpen();
    assertEquals(writes, flash.tableWrites());
  }

  @Test
  void theRecordsDependOnNoPasswordAndNoKey() throws PaceException {
    startAndOpen();
    Map<String, String> first = tables();
    flash.deleteStores();
    random = Seeds.provision(flash);
    card.reset();
    terminal().establish(card::transmit, Password.pin(card.pin().toCharArray())).close();
    assertEquals(first, tables());
  }

  @Test
  void damagedAndTruncatedRecordsAreRebuilt() throws PaceException {
    startAndOpen();
    Map<String, String> intact = tables();
    List<UnaryOperator<byte[]>> harms =
        List.of(
            record -> flip(record, 0),
            record -> flip(record, record.length / 2),
            record -> flip(record, record.length - 1),
            record -> Arrays.copyOf(record, record.length - 1),
            record -> Arrays.copyOf(record, 1),
            record -> new byte[0]);
    for (String name : flash.tableStores()) {
      for (UnaryOperator<byte[]> harm : harms) {
        flash.records.put(name, harm.apply(flash.records.get(name)));
        startAndOpen();
        assertEquals(intact, tables());
      }
    }
  }

  @Test
  void aHugeRecordIsNotLoadedAndIsReplaced() throws PaceException {
    startAndOpen();
    Map<String, String> intact = tables();
    flash.records.replaceAll(
        (name, record) -> name.equals(Flash.RANDOM) ? record : new byte[14_000_000]);
    assertNull(store.load("last-group"));
    flash.capacity = 64_000_000;
    startAndOpen();
    assertEquals(intact, tables());
  }

  @Test
  void halfWrittenRecordsAreRebuilt() throws PaceException {
    startAndOpen();
    Map<String, String> intact = tables();
    flash.records.keySet().removeAll(intact.keySet());
    flash.onWrite =
        record -> Arrays.copyOf(Arrays.copyOf(record, record.length / 2), record.length);
    PaceTerminal terminal =
        new PaceTerminal(new SecureRandom()::nextBytes, coldAlgorithms()).withStore(store);
    terminal.prepare();
    open(terminal);
    assertEquals(intact.keySet(), tables().keySet());
    assertNotEquals(intact, tables());

    flash.onWrite = record -> record;
    startAndOpen();
    assertEquals(intact, tables());
  }

  @Test
  void storesThatCannotBeOpenedAreRebuilt() throws PaceException {
    startAndOpen();
    flash.unreadable.addAll(flash.tableStores());
    startAndOpen();
    assertTrue(flash.unreadable.isEmpty());
  }

  @Test
  void aFullStoreLeavesRoomForTheRandomSourceAndTheAppWorking() throws PaceException {
    startAndOpen();
    // The records would fit exactly.
    flash.capacity -= flash.getSizeAvailable(null);
    flash.records.keySet().removeAll(flash.tableStores());

    startAndOpen();

    assertTrue(flash.getSizeAvailable(null) >= 2048);
    startAndOpen();
  }

  private void startAndOpen() throws PaceException {
    open(terminal());
  }

  private PaceTerminal terminal() {
    PaceTerminal terminal = new PaceTerminal(random, coldAlgorithms()).withStore(store);
    terminal.prepare();
    return terminal;
  }

  private void open(PaceTerminal terminal) throws PaceException {
    card.reset();
    terminal.establish(card::transmit, Password.can(card.can())).close();
  }

  /** As after a restart: no tables in memory. */
  private static Algorithms coldAlgorithms() {
    return Algorithms.defaults().withGroupProvider(new BuiltInGroups());
  }

  private Map<String, String> tables() {
    Map<String, String> tables = new TreeMap<>();
    for (String name : flash.tableStores()) {
      tables.put(name, HexFormat.of().formatHex(flash.records.get(name)));
    }
    return tables;
  }

  private static byte[] flip(byte[] record, int index) {
    byte[] changed = record.clone();
    changed[index] ^= 4;
    return changed;
  }
}
