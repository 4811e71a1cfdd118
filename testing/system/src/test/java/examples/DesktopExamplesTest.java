package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.desktop.BackgroundRandom;
import eid.pace.desktop.PcscTransport;
import eid.pace.desktop.PinPad;
import eid.pace.desktop.TcpTransport;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.sim.CardServer;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.system.Pcscd;
import eid.pace.system.PrivatePcsc;
import eid.pace.system.ScriptedReader;
import eid.pace.system.SimulatedPinPad;
import eid.pace.system.SimulatedPinPad.Dialect;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The examples of docs/desktop.md. */
class DesktopExamplesTest {
  private final SimulatedCard simulator = SimulatedCard.create();

  @Test
  @ExtendWith(PrivatePcsc.class)
  void readsFromAReader() throws Exception {
    Pcscd.start().insert(0, simulator::transmit, simulator::reset);

    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());
    try (PcscTransport card = PcscTransport.connect(Duration.ofSeconds(30))) {
      SecureChannel channel = terminal.establish(card, Password.can("123456"));
      channel.selectApplication(SecureChannel.emrtdApplicationId());
      byte[] dg1 = channel.readFile(0x0101);
      assertArrayEquals(simulator.file(0x0101), dg1);
      channel.close();
    }
  }

  @Test
  @ExtendWith(PrivatePcsc.class)
  void waitsForTheRemoval() throws Exception {
    ScriptedReader desk = new ScriptedReader("Desk").hold(simulator::transmit, simulator::reset);
    Pcscd.start(desk);
    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());

    try (PcscTransport card = PcscTransport.connect("Desk", Duration.ofHours(1))) {
      terminal.establish(card, Password.can("123456")).close();
      assertDoesNotThrow(desk::takeAway);
      boolean taken = card.awaitRemoval(Duration.ofSeconds(30));
      assertTrue(taken);
    }
  }

  @Test
  @ExtendWith(PrivatePcsc.class)
  void usesAPinPad() throws Exception {
    SimulatedCard passport = SimulatedCard.create(Profile.PASSPORT_CA);
    Pcscd.start(new SimulatedPinPad(passport, Dialect.CONTROL, "654321", "111222").named("Desk"));
    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());
    TrustStore trust = TrustStore.builder().add("csca", TestCsca.certificate()).build();

    try (PcscTransport card = PcscTransport.connect(Duration.ofSeconds(30))) {
      PinPad pad = card.pinPad().orElseThrow();
      Document document = new DocumentReader(trust).read(card, pad.can("123456"));
      new PinManager(terminal).change(card, pad.pin(), pad.pin());
      assertEquals(Verdict.GENUINE, document.verdict());
      assertEquals("111222", passport.pin());
    }
  }

  @Test
  void readsOverTcp() throws Exception {
    PaceTerminal terminal = new PaceTerminal(new BackgroundRandom());
    try (CardServer server = CardServer.listen(simulator, 0)) {
      int port = server.port();

      try (TcpTransport card = TcpTransport.connect("127.0.0.1", port)) {
        SecureChannel channel = terminal.establish(card, Password.can("123456"));
        assertArrayEquals(simulator.file(0x011C), channel.readFile(0x011C));
        channel.close();
      }
    }
  }
}
