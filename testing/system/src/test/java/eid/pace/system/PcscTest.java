package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.desktop.PcscException;
import eid.pace.desktop.PcscTransport;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The library on javax.smartcardio, pcscd and vpcd. The JDK reads its switches once per JVM. */
@ExtendWith(PrivatePcsc.class)
@Execution(ExecutionMode.CONCURRENT)
class PcscTest {
  private static final int DG1 = 0x0101;

  @Test
  void worksWhenTheJdkSendsGetResponse() throws Exception {
    Pcscd.useTheJdksProvider();
    assertEquals(0, readFromCardsThatAnswer61xx());
  }

  @Test
  void worksWhenTheJdkSendsNoGetResponse() throws Exception {
    Pcscd.useTheJdksProvider();
    System.setProperty("sun.security.smartcardio.t0GetResponse", "false");
    System.setProperty("sun.security.smartcardio.t1GetResponse", "false");
    assertTrue(readFromCardsThatAnswer61xx() > 0);
  }

  @Test
  void jnasmartcardioSendsNoGetResponse() throws Exception {
    assertTrue(readFromCardsThatAnswer61xx() > 0);
  }

  /** Returns how many 61xx and 6Cxx the provider left to the terminal. */
  private static int readFromCardsThatAnswer61xx() throws Exception {
    Pcscd pcscd = Pcscd.start();
    AtomicInteger leftToUs = new AtomicInteger();
    List<Quirk> quirks = List.of(Quirk.ALL_RESPONSES_61XX, Quirk.RESPONSES_IN_PARTS_61XX);
    for (int slot = 0; slot < quirks.size(); slot++) {
      SimulatedCard card =
          SimulatedCard.builder().quirk(quirks.get(slot)).quirk(Quirk.PLAIN_READ_6CXX).build();
      pcscd.insert(slot, card::transmit, card::reset);
      try (PcscTransport reader = PcscTransport.connect(pcscd.reader(slot), Duration.ZERO)) {
        CardTransport watched =
            command -> {
              byte[] response = reader.transmit(command);
              int sw1 = response[response.length - 2];
              leftToUs.addAndGet(sw1 == 0x61 || sw1 == 0x6C ? 1 : 0);
              return response;
            };
        assertArrayEquals(card.file(DG1), open(watched).readFile(DG1));
      }
    }
    return leftToUs.get();
  }

  @Test
  void oneProgramOutlivesTheRemovalOfItsCard() throws Exception {
    Pcscd pcscd = Pcscd.start();
    SimulatedCard card = SimulatedCard.create();
    pcscd.insert(0, new LeavingCard(card, 1), card::reset);
    try (PcscTransport reader = PcscTransport.connect(Duration.ZERO)) {
      SecureChannel channel = open(reader);
      LinkLostException lost = assertThrows(LinkLostException.class, () -> channel.readFile(DG1));
      PcscException cause = assertInstanceOf(PcscException.class, lost.getCause());
      assertEquals(PcscException.Reason.NO_CARD, cause.reason());
      assertFalse(channel.isOpen());
    }
    pcscd.awaitRemoval(0);

    pcscd.insert(0, card::transmit, card::reset);
    try (PcscTransport reader = PcscTransport.connect(Duration.ZERO)) {
      assertArrayEquals(card.file(DG1), open(reader).readFile(DG1));
    }
  }

  private static SecureChannel open(CardTransport transport) throws IOException {
    SecureChannel channel =
        new PaceTerminal(new SecureRandom()::nextBytes)
            .establish(transport, Password.can("123456"));
    channel.selectApplication(HexFormat.of().parseHex("A0000002471001"));
    return channel;
  }
}
