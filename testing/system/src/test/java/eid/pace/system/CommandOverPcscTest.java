package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.TerminalFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The whole desktop path: the command, javax.smartcardio, pcscd, vpcd and the simulator. */
@ExtendWith(PrivatePcsc.class)
@Execution(ExecutionMode.CONCURRENT)
class CommandOverPcscTest {
  private static final int DG2 = 0x0102;
  private static final String RIVAL = "00CA0000";
  private static final Path OUT = PrivatePcsc.SCRATCH.resolve("out");

  private final SimulatedCard card = SimulatedCard.create();
  private final List<String> headers = new CopyOnWriteArrayList<>();

  @Test
  void readsThePassportThatTheCommandSimulates() throws Exception {
    Pcscd pcscd = Pcscd.start();
    try (Program.Running simulator = Project.pace("simulate", "--vpcd", pcscd.port(1)).start()) {
      pcscd.awaitCard(1);
      assertEquals(
          List.of("empty  " + pcscd.reader(0), "card   " + pcscd.reader(1)),
          Project.pace("readers").run().output().lines().toList());
      String holder = Project.pace("read", "--can", card.can(), "--json").run().output();
      assertTrue(holder.contains("ZX4K71M05"), holder);
      readDg2(card).run().output();
      assertArrayEquals(card.file(DG2), saved());
      assertTrue(simulator.process().isAlive());
    }
    pcscd.awaitRemoval(1);
  }

  @Test
  void doesNotGuessBetweenTwoCards() throws Exception {
    Pcscd pcscd = Pcscd.start();
    SimulatedCard other = SimulatedCard.builder().can("999999").build();
    pcscd.insert(0, recorded(other), other::reset);
    pcscd.insert(1, card::transmit, card::reset);

    assertFails(readDg2(card), "Several readers hold a card", pcscd.reader(0), pcscd.reader(1));
    readDg2(card).with("--reader", "pcd 00 01").run().output();
    assertArrayEquals(card.file(DG2), saved());
    assertEquals(List.of("00A4020C"), headers, "only the question whether it is a document");
  }

  @Test
  void savesNothingOfACardThatLeavesAndWaitsForItsReturn() throws Exception {
    Pcscd pcscd = Pcscd.start();
    pcscd.insert(0, new LeavingCard(card, 3), card::reset);
    assertFails(readDg2(card), "again");
    assertEquals(List.of(), savedFiles());
    pcscd.awaitRemoval(0);

    try (Program.Running second = readDg2(card).with("--timeout", 300).start()) {
      Pcscd.await("the command to wait", () -> Files.readString(second.err()).contains("Waiting"));
      pcscd.insert(0, card::transmit, card::reset);
      second.finish().output();
    }
    assertArrayEquals(card.file(DG2), saved());
  }

  @Test
  void keepsAnotherProgramOutFromTheHandshakeToTheLastRead() throws Exception {
    Pcscd pcscd = Pcscd.start();
    pcscd.insert(0, recorded(card), card::reset);
    CardTerminal reader = TerminalFactory.getDefault().terminals().getTerminal(pcscd.reader(0));
    ExecutorService rival = Executors.newSingleThreadExecutor();
    rival.execute(() -> sendUntilInterrupted(reader));
    Pcscd.await("the rival to start", () -> headers.contains(RIVAL));

    readDg2(card).run().output();
    Pcscd.await("the rival to go on", () -> headers.get(headers.size() - 1).equals(RIVAL));
    rival.shutdownNow();

    assertArrayEquals(card.file(DG2), saved());
    List<String> seen = List.copyOf(headers);
    String session = String.join(" ", seen.subList(seen.indexOf("0022C1A4"), seen.size()));
    assertFalse(session.substring(0, session.lastIndexOf(" 0CB0")).contains(RIVAL), session);
  }

  @Test
  void turnsTheJdksGetResponseOff() throws Exception {
    SimulatedCard inParts = SimulatedCard.builder().quirk(Quirk.ALL_RESPONSES_61XX).build();
    Pcscd.start().insert(0, recorded(inParts), inParts::reset);
    readDg2(inParts).run().output();
    assertArrayEquals(inParts.file(DG2), saved());
    // The JDK's would have the class bytes 10 and 0C.
    assertEquals(
        List.of("00C00000"),
        headers.stream().filter(header -> header.startsWith("C0", 2)).distinct().toList());
  }

  @Test
  void tellsNoServiceNoReaderAndNoLibraryApart() throws Exception {
    assertFails(readDg2(card).with("--timeout", 0), "service is not running", "pcscd");
    Pcscd.startWithoutReaders();
    assertFails(readDg2(card).with("--timeout", 0), "No card reader was found");
    String hide =
        "mount --bind /dev/null $(ldconfig -p | awk '/libpcsclite.so.1/ {print $NF; exit}')";
    Program.of("sh", "-c", hide).run().output();
    assertFails(readDg2(card), "cannot load the PC/SC library", "libpcsclite1");
  }

  @Test
  void waitsPastAMissingServiceAndASamAndThenForTheRemoval() throws Exception {
    ScriptedReader desk = new ScriptedReader("Desk").claimingACard();
    SimulatedCard sam = SimulatedCard.builder().quirk(Quirk.SAM_SLOT).build();
    try (Program.Running run = readDg2(card).with("--timeout", 300, "--wait-removal").start()) {
      Pcscd.await("the command to wait", () -> Files.readString(run.err()).contains("Waiting"));
      Pcscd.start(desk, new ScriptedReader("Module").hold(sam));
      desk.hold(card);
      Pcscd.await("the result", () -> Files.readString(run.err()).contains("Take the card away"));
      assertArrayEquals(card.file(DG2), saved());
      assertTrue(run.process().isAlive());
      desk.takeAway();
      run.finish().output();
    }
  }

  @Test
  void saysThatTheReadersAreEmpty() throws Exception {
    Pcscd pcscd = Pcscd.start();
    assertFails(readDg2(card).with("--timeout", 0), "There is no card in", pcscd.reader(0));
  }

  /** Takes no exclusive access, and connects anew after each reset. */
  private static void sendUntilInterrupted(CardTerminal reader) {
    while (!Thread.currentThread().isInterrupted()) {
      try {
        Card connection = reader.connect("*");
        try {
          while (!Thread.currentThread().isInterrupted()) {
            connection.getBasicChannel().transmit(new CommandAPDU(HexFormat.of().parseHex(RIVAL)));
          }
        } finally {
          connection.disconnect(false);
        }
      } catch (CardException e) {
        System.err.println("The rival was thrown out: " + e);
      }
    }
  }

  private CardTransport recorded(SimulatedCard watched) {
    return command -> {
      headers.add(HexFormat.of().withUpperCase().formatHex(command, 0, 4));
      return watched.transmit(command);
    };
  }

  private static Program readDg2(SimulatedCard from) {
    return Project.pace("read", "--can", from.can(), "--file", "0102", "--out", OUT);
  }

  private static void assertFails(Program program, String... phrases) throws Exception {
    Program.Result result = program.run();
    assertNotEquals(0, result.status(), result.out());
    for (String phrase : phrases) {
      assertTrue(result.err().contains(phrase), result.err());
    }
    assertFalse(result.err().contains("\tat "), result.err());
  }

  private static byte[] saved() throws IOException {
    assertEquals(1, savedFiles().size());
    return Files.readAllBytes(savedFiles().get(0));
  }

  private static List<Path> savedFiles() throws IOException {
    try (Stream<Path> files = Files.walk(PrivatePcsc.SCRATCH)) {
      return files.filter(file -> file.startsWith(OUT) && Files.isRegularFile(file)).toList();
    }
  }
}
