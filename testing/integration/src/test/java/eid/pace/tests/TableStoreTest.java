package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import eid.pace.Algorithms;
import eid.pace.PaceTerminal;
import eid.pace.TableStore;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.builtin.BuiltInGroups;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.strategy.ConstantTimeComb;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableStoreTest {
  private static final class MemoryStore implements TableStore {
    final Map<String, byte[]> records = new TreeMap<>();
    int saves;

    @Override
    public byte[] load(String name) {
      assertTrue(name.matches("[a-z0-9-]{1,32}"), name);
      return records.containsKey(name) ? records.get(name).clone() : null;
    }

    @Override
    public void save(String name, byte[] record) {
      records.put(name, record.clone());
      saves++;
    }

    Map<String, String> snapshot() {
      return records.entrySet().stream()
          .collect(Collectors.toMap(Map.Entry::getKey, entry -> hex(entry.getValue())));
    }
  }

  private final MemoryStore store = new MemoryStore();
  private final AtomicInteger draws = new AtomicInteger();

  /** A terminal that has no table in memory, as after a restart. */
  private PaceTerminal restarted(TableStore tables) {
    Random random = new Random(draws.get());
    return new PaceTerminal(
            out -> {
              random.nextBytes(out);
              draws.incrementAndGet();
            },
            Algorithms.defaults().withGroupProvider(new BuiltInGroups()))
        .withStore(tables)
        .withExecutor(Runnable::run);
  }

  private static void read(PaceTerminal terminal, Profile profile) throws IOException {
    SimulatedCard card = SimulatedCard.create(profile);
    assertArrayEquals(card.file(DG1), readDg1(terminal.establish(card::transmit, CAN)));
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "GERMAN_EID_V1", "DH"})
  void preparesForTheLastCardAfterARestartAndWritesNothingAgain(Profile profile)
      throws IOException {
    read(restarted(store), profile);
    assertEquals(2, store.saves);

    PaceTerminal terminal = restarted(store);
    terminal.prepare();
    int drawsAhead = draws.get();
    read(terminal, profile);
    assertEquals(drawsAhead, draws.get());
    assertEquals(2, store.saves);
  }

  @Test
  void opensACardWithOtherParameters() throws IOException {
    read(restarted(store), Profile.GERMAN_EID_V1);
    PaceTerminal terminal = restarted(store);
    terminal.prepare();
    read(terminal, Profile.DEFAULT);
    assertEquals(3, store.records.size());
  }

  @Test
  void holdsNothingThatDependsOnASecret() throws IOException {
    MemoryStore other = new MemoryStore();
    read(restarted(store), Profile.DEFAULT);
    restarted(other).establish(card()::transmit, pin("654321"));
    assertEquals(store.snapshot(), other.snapshot());
  }

  @Test
  void rebuildsWhateverIsDamaged() throws IOException {
    read(restarted(store), Profile.DEFAULT);
    Map<String, String> intact = store.snapshot();
    Random random = new Random(1);
    for (String name : intact.keySet()) {
      for (int i = 0; i < 24; i++) {
        byte[] record = hex(intact.get(name));
        int at = i < 12 ? i : random.nextInt(record.length);
        switch (i % 3) {
          case 0 -> record[at] ^= 1;
          case 1 -> record = Arrays.copyOf(record, at);
          default -> Arrays.fill(record, at, record.length, (byte) 0);
        }
        store.records.put(name, record);
        PaceTerminal terminal = restarted(store);
        terminal.prepare();
        read(terminal, Profile.DEFAULT);
        assertEquals(intact, store.snapshot());
      }
    }
  }

  @Test
  void usesNoIntactTableOfAnotherGroup() throws IOException {
    MemoryStore other = new MemoryStore();
    restarted(other).prepare(DomainParameters.brainpoolTwist(13));
    restarted(store).prepare();
    Map<String, String> intact = store.snapshot();
    store.records.replaceAll((name, record) -> other.records.values().iterator().next());
    restarted(store).prepare();
    assertEquals(intact, store.snapshot());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void repeatsASaveThatFailedOrWasDropped(boolean throwing) throws IOException {
    AtomicBoolean full = new AtomicBoolean(true);
    PaceTerminal terminal =
        restarted(
            new TableStore() {
              @Override
              public byte[] load(String name) {
                return store.load(name);
              }

              @Override
              public void save(String name, byte[] record) {
                if (!full.get()) {
                  store.save(name, record);
                } else if (throwing) {
                  throw new IllegalStateException("full");
                }
              }
            });
    read(terminal, Profile.DEFAULT);
    read(terminal, Profile.DEFAULT);
    full.set(false);
    read(terminal, Profile.DEFAULT);
    read(terminal, Profile.DEFAULT);
    assertEquals(2, store.saves);
    MemoryStore neverFull = new MemoryStore();
    read(restarted(neverFull), Profile.DEFAULT);
    assertEquals(neverFull.snapshot(), store.snapshot());
  }

  @Test
  void copiesNoJunkRecord() {
    byte[] junk = Arrays.copyOf(hex("5041434501A383DFFFD6"), 14 << 20);
    PaceTerminal terminal = restarted(loading(() -> junk));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    terminal.prepare();
    assertTrue(threads.getCurrentThreadAllocatedBytes() - before < junk.length / 2);
  }

  @Test
  void aDiscardWhileTheStoreIsReadLeavesNoKeys() throws IOException {
    AtomicReference<PaceTerminal> terminal = new AtomicReference<>();
    AtomicBoolean first = new AtomicBoolean(true);
    terminal.set(
        restarted(
            loading(
                () -> {
                  if (first.getAndSet(false)) {
                    terminal.get().discardPrepared();
                  }
                  return null;
                })));
    terminal.get().prepare();
    assertEquals(0, draws.get());
    read(terminal.get(), Profile.DEFAULT);
  }

  private TableStore loading(Supplier<byte[]> record) {
    return new TableStore() {
      @Override
      public byte[] load(String name) {
        return record.get();
      }

      @Override
      public void save(String name, byte[] saved) {
        store.save(name, saved);
      }
    };
  }

  @Test
  void worksWithABrokenStore() throws IOException {
    PaceTerminal terminal =
        restarted(
            new TableStore() {
              @Override
              public byte[] load(String name) {
                throw new IllegalStateException();
              }

              @Override
              public void save(String name, byte[] record) {
                throw new IllegalStateException();
              }
            });
    terminal.prepare();
    read(terminal, Profile.DEFAULT);
  }

  /**
   * Built here from docs/storage.md. A change to these bytes needs a new version and a migration.
   */
  @Test
  void writesFormatVersionOne() throws Exception {
    Algorithms pinned = Algorithms.defaults().withFixedBase(new ConstantTimeComb(6, 4));
    read(
        new PaceTerminal(new Random(1)::nextBytes, pinned)
            .withStore(store)
            .withExecutor(Runnable::run),
        Profile.DEFAULT);
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    byte[] group = hex("5041434501" + "A00302010D");
    assertArrayEquals(concat(group, sha256.digest(group)), store.load("last-group"));

    DomainParameters curve = DomainParameters.standardized(13);
    byte[] numbers =
        tlv(
            0xA1,
            tlv(4, curve.prime()),
            tlv(4, curve.generator()),
            tlv(4, curve.order()),
            tlv(4, curve.a()),
            tlv(4, curve.b()));
    String recipe = "constant-time-comb-6-4";
    byte[] id = sha256.digest(concat(numbers, recipe.getBytes(StandardCharsets.UTF_16BE)));
    byte[] table = store.load("table-" + hex(id).substring(0, 24).toLowerCase(Locale.ROOT));
    assertTrue(hex(table).matches("5041434501A382....8020" + hex(id) + "(044104.{128})+.{64}"));
    ECNamedCurveTable.getByName("brainpoolP256r1")
        .getCurve()
        .decodePoint(Arrays.copyOfRange(table, 45, 110));
  }
}
