package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.Algorithms;
import eid.pace.BackgroundExecutor;
import eid.pace.CardTransport;
import eid.pace.Equations;
import eid.pace.LinkLostException;
import eid.pace.PaceTerminal;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.strategy.BasePoint;
import eid.pace.strategy.ConstantTimeWindow;
import eid.pace.strategy.FixedBaseStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class OverlapTest {
  private static List<String> commands(PaceTerminal terminal, Profile profile) throws IOException {
    SimulatedCard card = SimulatedCard.builder(profile).seed(1).build();
    Wire wire = new Wire(card::transmit);
    assertArrayEquals(card.file(DG1), readDg1(terminal.establish(wire, CAN)));
    return wire.commands;
  }

  private static Algorithms watchingTheGenerator(Runnable onMultiply) {
    return Algorithms.defaults()
        .withFixedBase(
            new FixedBaseStrategy() {
              @Override
              public Element multiply(Group group, byte[] scalar, BasePoint base) {
                onMultiply.run();
                return new ConstantTimeWindow(4).multiply(group, scalar, base.element());
              }
            });
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "GERMAN_EID_V1", "IM_ONLY", "DH"})
  void sendsTheSameBytesWhateverTheExecutorDoes(Profile profile) throws IOException {
    List<String> expected = commands(terminal(), profile);
    List<Runnable> late = new ArrayList<>();
    List<BackgroundExecutor> executors =
        List.of(
            Runnable::run,
            task -> new Thread(task).start(),
            late::add,
            task -> {
              throw new RejectedExecutionException();
            });
    for (BackgroundExecutor executor : executors) {
      assertEquals(expected, commands(terminal().withExecutor(executor), profile));
    }
    assertEquals(4, late.size());
    late.forEach(Runnable::run);
  }

  @Test
  void worksWithEveryEquation() throws IOException {
    for (Equations equations :
        List.of(
            Equations.textbook(),
            Equations.alpha(),
            Equations.beta(),
            Equations.gamma(),
            Equations.delta())) {
      PaceTerminal terminal =
          new PaceTerminal(
              new Random(1)::nextBytes, Algorithms.defaults().withEquations(equations));
      assertEquals(
          commands(terminal(), Profile.GERMAN_EID_V1),
          commands(terminal.withExecutor(Runnable::run), Profile.GERMAN_EID_V1));
    }
  }

  @Test
  void multipliesTheGeneratorWhileTheCardIsBusy() throws IOException {
    Semaphore multiplications = new Semaphore(0);
    List<Thread> threads = Collections.synchronizedList(new ArrayList<>());
    Algorithms watched =
        watchingTheGenerator(
            () -> {
              threads.add(Thread.currentThread());
              multiplications.release();
            });
    SimulatedCard card = card();
    // The card answers its first two steps only once the terminal has started on each product.
    CardTransport waiting =
        command -> {
          if (hex(command).matches("10860000(027C00|457C4381).*")) {
            multiplications.acquireUninterruptibly();
          }
          return card.transmit(command);
        };
    new PaceTerminal(new Random(1)::nextBytes, watched)
        .withExecutor(task -> new Thread(task).start())
        .establish(waiting, CAN);
    assertEquals(2, threads.size());
    assertFalse(threads.contains(Thread.currentThread()));
  }

  @Test
  void passesOnAFailureInTheBackground() {
    Algorithms broken =
        watchingTheGenerator(
            () -> {
              throw new ArithmeticException();
            });
    SimulatedCard card = card();
    PaceTerminal terminal =
        new PaceTerminal(new Random(1)::nextBytes, broken).withExecutor(Runnable::run);
    assertThrows(ArithmeticException.class, () -> terminal.establish(card::transmit, CAN));
    LinkLostException withTryAtStake =
        assertThrows(
            LinkLostException.class, () -> terminal.establish(card::transmit, pin("111111")));
    assertEquals(ArithmeticException.class, withTryAtStake.getCause().getClass());
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void preparesInTheBackground() throws IOException {
    AtomicInteger multiplications = new AtomicInteger();
    List<Runnable> tasks = new ArrayList<>();
    PaceTerminal terminal =
        new PaceTerminal(
                new Random(1)::nextBytes, watchingTheGenerator(multiplications::incrementAndGet))
            .withExecutor(tasks::add);
    terminal.prepareInBackground();
    assertEquals(0, multiplications.get());
    tasks.get(0).run();
    assertEquals(1, multiplications.get());
    commands(terminal, Profile.DEFAULT);
    assertEquals(2, multiplications.get());
  }
}
