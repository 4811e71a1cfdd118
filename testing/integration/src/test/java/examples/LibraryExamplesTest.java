package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PasswordSuspendedException;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.Step;
import eid.pace.TableStore;
import eid.pace.desktop.TcpTransport;
import eid.pace.sim.CardServer;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

/** The examples of docs/library.md, docs/simulator.md and docs/storage.md. */
class LibraryExamplesTest {
  private static final byte[] EMRTD = HexFormat.of().parseHex("A0000002471001");

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);

  @Test
  void firstExample() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    CardTransport transport = card::transmit; // or PcscTransport, IsoDepTransport, your own
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    SecureChannel channel = terminal.establish(transport, Password.can("123456"));
    try {
      channel.selectApplication(SecureChannel.emrtdApplicationId());
      byte[] dg1 = channel.readFile(0x0101);
      assertArrayEquals(card.file(0x0101), dg1);
    } finally {
      channel.close(); // wipes the keys
    }
  }

  @Test
  void aFileOfTheMasterFile() throws IOException {
    SimulatedCard card = SimulatedCard.builder(Profile.PASSPORT_CAM_SIGNED).build();
    SecureChannel channel = terminal.establish(card::transmit, Password.can(card.can()));
    channel.selectApplication(EMRTD);
    byte[] sod = channel.readFile(0x011D);

    channel.selectMasterFile();
    byte[] cardSecurity = channel.readFile(0x011D);

    assertEquals(0x77, sod[0]);
    assertEquals(0x30, cardSecurity[0]);
  }

  @Test
  void options() throws IOException {
    CardTransport transport = SimulatedCard.create()::transmit;
    List<Step> steps = new ArrayList<>();

    PaceOptions options =
        PaceOptions.defaults()
            .withSuiteFilter(suite -> suite.isAes())
            .withBacAllowed(true)
            .withListener(steps::add);
    Password mrz = Password.mrz("ZX4K71M05", "14.03.1987", "2035-09-26");
    SecureChannel channel = terminal.establish(transport, mrz, options);

    assertTrue(channel.suite().isAes());
    assertEquals(6, steps.size());
  }

  @Test
  void pinStates() throws IOException {
    SimulatedCard card = SimulatedCard.builder().quirk(Quirk.PIN_SUSPENDED).build();
    CardTransport transport = card::transmit;
    Password can = Password.can(card.can());
    Password pin = Password.pin(card.pin().toCharArray());

    SecureChannel channel;
    try {
      channel = terminal.establish(transport, pin);
    } catch (PasswordSuspendedException oneTryLeft) {
      // Ask the user first: this spends the last try.
      channel = new PinManager(terminal).resume(transport, can, pin);
    }

    assertTrue(channel.isOpen());
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void workingAhead() throws Exception {
    Map<String, byte[]> records = new ConcurrentHashMap<>();
    TableStore store =
        new TableStore() {
          @Override
          public byte[] load(String name) {
            return records.get(name);
          }

          @Override
          public void save(String name, byte[] record) {
            records.put(name, record);
          }
        };

    ExecutorService background = Executors.newSingleThreadExecutor();
    PaceTerminal terminal =
        new PaceTerminal(new SecureRandom()::nextBytes)
            .withExecutor(background::execute)
            .withStore(store);
    terminal.prepareInBackground(); // while the user types

    terminal.establish(SimulatedCard.create()::transmit, Password.can("123456"));
    background.submit(background::shutdown).get();
    assertEquals(2, records.size());
  }

  @Test
  void simulator() throws IOException {
    SimulatedCard card = SimulatedCard.create();
    SecureChannel channel = terminal.establish(card::transmit, Password.can(card.can()));

    assertTrue(channel.isOpen());
  }

  @Test
  void simulatorWithQuirks() throws IOException {
    byte[] portrait = {0x75, 0x01, 0x2A};

    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM)
            .suite(Mapping.CHIP_AUTHENTICATION, Cipher.AES_256, 16)
            .quirk(Quirk.READ_LIMIT_160_6700)
            .file(0x0102, portrait)
            .seed(42)
            .build();

    SecureChannel channel = terminal.establish(card::transmit, Password.can(card.can()));
    channel.selectApplication(EMRTD);
    assertArrayEquals(portrait, channel.readFile(0x0102));
  }

  @Test
  void overTcp() throws IOException {
    try (CardServer server = CardServer.listen(SimulatedCard.create(), 0)) {
      int port = server.port();
      try (TcpTransport card = TcpTransport.connect("127.0.0.1", port)) {
        SecureChannel channel = terminal.establish(card, Password.can("123456"));
        assertTrue(channel.isOpen());
        channel.close();
      }
    }
  }
}
