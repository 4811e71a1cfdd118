package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.readDg1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EphemeralKeysTest {
  private final AtomicInteger draws = new AtomicInteger();

  /** Its output is always below the order, so that a key is exactly one draw. */
  private PaceTerminal countingTerminal() {
    Random random = new Random(1);
    return new PaceTerminal(
        out -> {
          random.nextBytes(out);
          out[0] = 1;
          draws.incrementAndGet();
        });
  }

  private static String mappingCommand(PaceTerminal terminal, SimulatedCard card)
      throws IOException {
    Wire wire = new Wire(card::transmit);
    assertArrayEquals(card.file(DG1), readDg1(terminal.establish(wire, CAN)));
    return wire.startingWith("1086").get(1);
  }

  @Test
  void usesPreparedKeysOnce() throws IOException {
    PaceTerminal terminal = countingTerminal();
    terminal.prepare();
    terminal.prepare();
    assertEquals(2, draws.get());
    String first = mappingCommand(terminal, card());
    assertEquals(2, draws.get());
    assertNotEquals(first, mappingCommand(terminal, card()));
    assertEquals(4, draws.get());
  }

  @Test
  void usesPreparedKeysUpInAFailedHandshakeToo() throws IOException {
    PaceTerminal terminal = countingTerminal();
    terminal.prepare();
    Wire wire = new Wire(card()::transmit);
    assertThrows(
        WrongPasswordException.class, () -> terminal.establish(wire, Password.can("000000")));
    assertNotEquals(wire.startingWith("1086").get(1), mappingCommand(terminal, card()));
  }

  @Test
  void opensACardOfAnotherGroupAndThenPreparesForThat() throws IOException {
    PaceTerminal terminal = countingTerminal();
    terminal.prepare();
    mappingCommand(terminal, card(Quirk.ONLY_BRAINPOOL_P320));
    terminal.prepare();
    draws.set(0);
    mappingCommand(terminal, card(Quirk.ONLY_BRAINPOOL_P320));
    assertEquals(0, draws.get());
  }

  @Test
  void discardsPreparedKeys() throws IOException {
    PaceTerminal terminal = countingTerminal();
    terminal.prepare();
    terminal.discardPrepared();
    mappingCommand(terminal, card());
    assertEquals(4, draws.get());
  }

  @ParameterizedTest
  @CsvSource({"brainpoolP256r1, 13", "P-521, 18"})
  void drawsByRejectionAfterClearingSurplusBits(String name, int id) throws IOException {
    X9ECParameters curve = ECNamedCurveTable.getByName(name);
    BigInteger order = curve.getN();
    int width = (order.bitLength() + 7) / 8;
    BigInteger surplus =
        BigInteger.ONE.shiftLeft(8 * width).subtract(BigInteger.ONE.shiftLeft(order.bitLength()));
    BigInteger x = order.subtract(BigInteger.ONE);
    List<BigInteger> outputs =
        new ArrayList<>(
            List.of(
                order, BigInteger.ZERO, order.add(BigInteger.TWO), x.or(surplus), BigInteger.TEN));
    PaceTerminal terminal =
        new PaceTerminal(
            out ->
                ByteBuffer.wrap(BigIntegers.asUnsignedByteArray(width, outputs.remove(0)))
                    .get(out));
    SimulatedCard card = SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, id).build();
    assertTrue(
        mappingCommand(terminal, card).contains(hex(curve.getG().multiply(x).getEncoded(false))));
    assertEquals(List.of(), outputs);
  }

  @Test
  void aBrokenRandomSourceCostsNoTry() {
    SimulatedCard card = card();
    PaceTerminal terminal = new PaceTerminal(out -> Arrays.fill(out, (byte) 0));
    assertThrows(
        IllegalArgumentException.class, () -> terminal.establish(card::transmit, pin("111111")));
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  @Timeout(300)
  void oneTerminalServes64CardsAtOnceAndNeverRepeatsAKey() throws Exception {
    int cards = 64;
    int rounds = 3;
    AtomicBoolean drawing = new AtomicBoolean();
    Random random = new Random(1);
    PaceTerminal terminal =
        new PaceTerminal(
            out -> {
              assertFalse(drawing.getAndSet(true));
              Thread.yield();
              random.nextBytes(out);
              drawing.set(false);
            });
    Set<String> keys = ConcurrentHashMap.newKeySet();
    CyclicBarrier together = new CyclicBarrier(cards);
    List<Callable<Void>> jobs = new ArrayList<>();
    for (int i = 0; i < cards; i++) {
      SimulatedCard card =
          SimulatedCard.builder()
              .seed(i)
              .suite(Mapping.GENERIC, Cipher.values()[i % 4], i % 2 == 0 ? 13 : 8 + i % 11)
              .build();
      jobs.add(
          () -> {
            together.await();
            for (int round = 0; round < rounds; round++) {
              terminal.prepare();
              keys.add(mappingCommand(terminal, card));
            }
            return null;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(cards);
    try {
      for (Future<Void> job : pool.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      pool.shutdownNow();
    }
    assertEquals(cards * rounds, keys.size());
  }

  @Test
  void discardsKeysThatAreStillBeingPrepared() throws IOException {
    List<Runnable> tasks = new ArrayList<>();
    PaceTerminal terminal = countingTerminal().withExecutor(tasks::add);
    terminal.prepareInBackground();
    terminal.discardPrepared();
    tasks.get(0).run();
    draws.set(0);
    mappingCommand(terminal, card());
    assertEquals(2, draws.get());
  }
}
