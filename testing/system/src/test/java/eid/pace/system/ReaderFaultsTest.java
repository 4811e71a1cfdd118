package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.LinkLostException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.desktop.PcscException;
import eid.pace.desktop.PcscException.Reason;
import eid.pace.desktop.PcscTransport;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.smartcardio.Card;
import javax.smartcardio.TerminalFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What readers and providers do wrong, on the real pcscd. */
@ExtendWith(PrivatePcsc.class)
@Execution(ExecutionMode.CONCURRENT)
class ReaderFaultsTest {
  private static final Duration NOW = Duration.ZERO;
  private static final Duration LONG = Duration.ofMinutes(2);
  private static final byte[] SELECT = {0, (byte) 0xA4, 0, 0x0C};
  private static final int TAPS = 1000;

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final SimulatedCard card = SimulatedCard.create();
  private final ScriptedReader desk = new ScriptedReader("Desk");
  private final ScriptedReader door = new ScriptedReader("Door");

  @Test
  void aReaderWithoutExtendedLengthIsNamedAndCanBeDeclared() throws Exception {
    Pcscd.start(
        desk.hold(
            SimulatedCard.builder(Profile.DH).quirk(Quirk.READER_STOPS_AT_261_BYTES).build()));
    try (PcscTransport reader = PcscTransport.connect(NOW)) {
      LinkLostException lost = assertThrows(LinkLostException.class, () -> open(reader));
      PcscException cause = assertInstanceOf(PcscException.class, lost.getCause());
      assertEquals(Reason.NO_EXTENDED_LENGTH, cause.reason());
      assertFalse(cause.getMessage().contains("again"), cause.getMessage());
    }
    try (PcscTransport reader = PcscTransport.connect(NOW)) {
      reader.declareShortReader();
      assertThrows(NoUsableSuiteException.class, () -> open(reader));
    }
  }

  @Test
  void theWaitOutlastsAMissingServiceASamAndAnEmptyReaderThatClaimsACard() throws Exception {
    assertEquals(Reason.NO_SERVICE, failure(() -> PcscTransport.connect(NOW)).reason());
    FutureTask<PcscTransport> waiting = inBackground(() -> PcscTransport.connect(LONG));
    SimulatedCard sam = SimulatedCard.builder().quirk(Quirk.SAM_SLOT).build();
    Pcscd.start(desk.claimingACard(), door.hold(sam));
    PcscException empty = failure(() -> PcscTransport.connect("Desk", NOW));
    assertEquals(Reason.NO_CARD, empty.reason());
    assertTrue(empty.getCause().toString().contains("SCARD_E_PROTO_MISMATCH"));
    assertTrue(failure(() -> PcscTransport.connect(NOW)).getMessage().contains("(SAM)"));
    assertFalse(waiting.isDone());

    desk.hold(card);

    try (PcscTransport reader = waiting.get()) {
      assertEquals(desk.name(), reader.readerName());
      open(reader);
      assertFalse(reader.awaitRemoval(NOW));
    }
  }

  @Test
  void aKioskOnJnasmartcardioSurvivesAThousandEarlyPulls() throws Exception {
    pullEarlyAgainAndAgain();
  }

  @Test
  void aKioskOnTheJdkSurvivesAThousandEarlyPulls() throws Exception {
    Pcscd.useTheJdksProvider();
    pullEarlyAgainAndAgain();
  }

  /** pcscd has 200 handles. */
  private void pullEarlyAgainAndAgain() throws Exception {
    Pcscd.start(desk);
    for (int tap = 1; tap <= TAPS; tap++) {
      desk.hold(command -> new byte[] {(byte) 0x90, 0}, () -> {}).awaitCard(true);
      try (PcscTransport reader = PcscTransport.connect(LONG)) {
        reader.transmit(SELECT);
        desk.takeAway();
        // Every other command leaves before pcscd has noticed.
        if (tap % 2 == 0) {
          desk.awaitCard(false);
        }
        assertEquals(Reason.NO_CARD, failure(() -> reader.transmit(SELECT)).reason());
        desk.awaitCard(false);
        assertTrue(reader.awaitRemoval(NOW));
      } catch (IOException e) {
        throw new AssertionError("at tap " + tap, e);
      }
    }
    desk.hold(card);
    try (PcscTransport reader = PcscTransport.connect(LONG)) {
      open(reader);
    }
  }

  @Test
  void aHeldReaderStallsNoOther() throws Exception {
    Pcscd.start(desk.hold(card), door.hold(SimulatedCard.create()));
    // The JDK's provider is another client of pcscd, just as another program is.
    Card rival = TerminalFactory.getDefault().terminals().getTerminal(door.name()).connect("*");
    rival.beginExclusive();
    FutureTask<PcscTransport> atTheDoor = inBackground(() -> PcscTransport.connect("Door", NOW));
    // This looks at both cards, and so also leaves the first call time to get stuck.
    assertEquals(Reason.SEVERAL_CARDS, failure(() -> PcscTransport.connect(NOW)).reason());

    try (PcscTransport reader =
        inBackground(() -> PcscTransport.connect("Desk", NOW)).get(2, TimeUnit.MINUTES)) {
      open(reader);
      assertEquals(Reason.IN_USE, failure(() -> PcscTransport.connect("Desk", NOW)).reason());
    }

    assertFalse(atTheDoor.isDone());
    rival.endExclusive();
    try (PcscTransport reader = atTheDoor.get()) {
      open(reader);
    }
  }

  @Test
  void jnasmartcardioSendsATokenOnce() throws Exception {
    assertEquals(1, tokensSentUntil("6C0C"));
  }

  @Test
  void theJdkSendsATokenOnceIfItsGetResponseIsOff() throws Exception {
    Pcscd.useTheJdksProvider();
    System.setProperty("sun.security.smartcardio.t1GetResponse", "false");
    assertEquals(1, tokensSentUntil("6C0C"));
  }

  @Test
  void theJdksDefaultsRepeatATokenAndTheErrorHasTheCure() throws Exception {
    Pcscd.useTheJdksProvider();
    assertTrue(tokensSentUntil("t1GetResponse") > 1);
  }

  /** The card answers every token with 6C0C, and the handshake must fail with these words. */
  private int tokensSentUntil(String words) throws Exception {
    AtomicInteger tokens = new AtomicInteger();
    Pcscd.start(
        desk.hold(
            command -> {
              if (command[0] != 0 || command[1] != (byte) 0x86) {
                return card.transmit(command);
              }
              tokens.incrementAndGet();
              return new byte[] {0x6C, 0x0C};
            },
            card::reset));
    try (PcscTransport reader = PcscTransport.connect(NOW)) {
      Password pin = Password.pin(card.pin().toCharArray());
      String message =
          assertThrows(PaceException.class, () -> terminal.establish(reader, pin)).getMessage();
      assertTrue(message.contains(words), message);
    }
    return tokens.get();
  }

  private void open(PcscTransport reader) throws IOException {
    terminal.establish(reader, Password.can(card.can())).close();
  }

  private static PcscException failure(Callable<?> attempt) {
    return assertThrows(PcscException.class, attempt::call);
  }

  private static <T> FutureTask<T> inBackground(Callable<T> job) {
    FutureTask<T> task = new FutureTask<>(job);
    new Thread(task).start();
    return task;
  }
}
