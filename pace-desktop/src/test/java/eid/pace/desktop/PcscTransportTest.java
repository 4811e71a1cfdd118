package eid.pace.desktop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.desktop.PcscException.Reason;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.Provider;
import java.security.Security;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import javax.smartcardio.CardException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PcscTransportTest {
  private static final byte[] READ = {0x0C, (byte) 0xB0, 0, 0, 0};
  private static final byte[] ECHO = {0x0C, (byte) 0xB0, 0, 0, 0, 0x61, 0x10};
  private static final Duration NOW = Duration.ZERO;
  private static final Duration FOREVER = Duration.ofSeconds(Long.MAX_VALUE);

  private final Provider jdk = Security.getProvider("SunPCSC");
  private final FakePcsc pcsc = new FakePcsc();
  private final FakeCard card = new FakeCard();

  @BeforeEach
  void replaceTheProvider() {
    Security.removeProvider(jdk.getName());
    Security.addProvider(pcsc);
  }

  @AfterEach
  void restoreTheProvider() {
    Security.removeProvider(pcsc.getName());
    Security.addProvider(jdk);
  }

  @Test
  void noLibrary() {
    pcsc.startFailure = "PC/SC not available on this platform";
    assertFails(Reason.NO_LIBRARY, "libpcsclite1", PcscTransport::readers);
    assertFails(Reason.NO_LIBRARY, "libpcsclite1", () -> PcscTransport.connect(FOREVER));
  }

  @Test
  void noServiceThenNoReaderThenNoCard() throws IOException {
    pcsc.startFailure = "SCARD_E_NO_SERVICE";
    assertFails(Reason.NO_SERVICE, "pcscd", PcscTransport::readers);
    assertFails(Reason.NO_SERVICE, "pcscd", () -> PcscTransport.connect(Duration.ofMillis(1)));
    pcsc.startFailure = null;
    assertEquals(List.of(), PcscTransport.readers());
    assertFails(Reason.NO_READER, "Plug one in", () -> PcscTransport.connect(NOW));
    pcsc.addReader("Desk 0", () -> null);
    assertFails(Reason.NO_CARD, "Desk 0", () -> PcscTransport.connect(Duration.ofMillis(1)));
    assertFails(Reason.NO_READER, "Desk 0", () -> PcscTransport.connect("Door", NOW));
  }

  @Test
  void picksTheReaderWithTheCardAndResetsItOnClose() throws IOException {
    pcsc.addReader("Empty", () -> null);
    pcsc.addReader(
        "Unplugged",
        () -> {
          throw FakePcsc.error("SCARD_E_UNKNOWN_READER");
        });
    pcsc.addReader("Desk", () -> card);
    assertEquals(List.of("Empty", "Unplugged", "Desk"), PcscTransport.readers());
    assertEquals(List.of("Desk"), PcscTransport.readersWithCard());
    PcscTransport transport = PcscTransport.connect(NOW);
    assertArrayEquals(ECHO, transport.transmit(READ));
    transport.close();
    transport.close();
    assertThrows(IOException.class, () -> transport.transmit(READ));
    assertEquals(List.of("begin", "transmit", "leave", "begin", "transmit", "reset"), card.events);
    assertEquals("Desk", transport.readerName());
    assertArrayEquals(new byte[] {0x3B, 0}, transport.atr());
  }

  @Test
  void aUserWhoIsNotAdmittedDoesNotWait() {
    pcsc.startFailure = "Unknown error 0x8010006a";
    assertFails(Reason.NO_SERVICE, "polkit", () -> PcscTransport.connect(FOREVER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"6A82", "6D00", "6E00", "6982", "6985", "6700"})
  void aSamIsAskedOnceIsNeverResetAndServesOnlyByItsWholeName(String status) throws IOException {
    FakeCard sam = new FakeCard();
    sam.answers = command -> HexFormat.of().parseHex(status);
    AtomicInteger looks = new AtomicInteger(Integer.MIN_VALUE);
    pcsc.addReader("Desk 1", () -> sam);
    pcsc.addReader("Desk 0", () -> looks.incrementAndGet() < 3 ? null : card);
    assertFails(Reason.NO_CARD, "\"Desk 1\" answers like no", () -> PcscTransport.connect(NOW));

    sam.events.clear();
    looks.set(0);
    try (PcscTransport transport = PcscTransport.connect("desk", FOREVER)) {
      assertEquals("Desk 0", transport.readerName());
    }
    assertEquals(
        List.of("begin", "leave"), sam.events.stream().filter(e -> !e.equals("transmit")).toList());

    sam.events.clear();
    PcscTransport.connect("Desk 1", NOW).close();
    assertEquals(List.of("begin", "reset"), sam.events);
  }

  @ParameterizedTest
  @CsvSource({
    "00A4040C07A0000002471001, 9000",
    "00B09C0000, 31143012060A04007F0007020204020202010202010D9000",
    "00B09C0000, 0101019000"
  })
  void anyWayInMakesACardADocument(String onlyCommand, String answer) throws IOException {
    HexFormat hex = HexFormat.of().withUpperCase();
    card.answers =
        command -> hex.parseHex(hex.formatHex(command).equals(onlyCommand) ? answer : "6A82");
    pcsc.addReader("Empty", () -> null);
    pcsc.addReader("Desk", () -> card);
    try (PcscTransport transport = PcscTransport.connect(NOW)) {
      assertEquals("Desk", transport.readerName());
    }
  }

  @Test
  void aCardThatCannotBeAskedIsNotRuledOut() {
    FakeCard held = new FakeCard();
    held.failure = FakePcsc.error("SCARD_E_SHARING_VIOLATION");
    pcsc.addReader("Door", () -> held);
    pcsc.addReader("Desk", () -> card);
    assertFails(Reason.SEVERAL_CARDS, "Door", () -> PcscTransport.connect(FOREVER));
  }

  @Test
  void waitsForTheRemoval() throws IOException {
    AtomicInteger looksLeft = new AtomicInteger(Integer.MAX_VALUE);
    pcsc.addReader("Desk", () -> looksLeft.decrementAndGet() < 0 ? null : card);
    PcscTransport transport = PcscTransport.connect(NOW);
    assertFalse(transport.awaitRemoval(NOW));
    assertEquals(List.of("begin", "reset", "begin", "leave"), card.events);
    looksLeft.set(4);
    assertTrue(transport.awaitRemoval(FOREVER));
    assertThrows(IllegalStateException.class, () -> PcscTransport.wrap(card).awaitRemoval(NOW));
  }

  @ParameterizedTest
  @CsvSource({
    "SCARD_E_NOT_TRANSACTED, NO_EXTENDED_LENGTH",
    "SCARD_E_INSUFFICIENT_BUFFER, NO_EXTENDED_LENGTH",
    "SCARD_W_REMOVED_CARD, NO_CARD"
  })
  void onlyTheFirstExtendedCommandBlamesTheReader(String code, Reason reason) throws IOException {
    byte[] extended = {0, (byte) 0xB0, 0, 0, 0, 4, 0};
    PcscTransport transport = PcscTransport.wrap(card);
    card.failure = FakePcsc.error(code);
    assertFails(reason, "", () -> transport.transmit(extended));
    card.failure = null;
    transport.transmit(extended);
    card.failure = FakePcsc.error("SCARD_E_NOT_TRANSACTED");
    assertFails(Reason.NO_CARD, "does not answer", () -> transport.transmit(extended));
  }

  @Test
  void neverGuessesBetweenCards() throws IOException {
    FakeCard other = new FakeCard();
    pcsc.addReader("Desk 10", () -> other);
    pcsc.addReader("Desk 1", () -> card);
    assertFails(Reason.SEVERAL_CARDS, "Desk 10", () -> PcscTransport.connect(FOREVER));
    assertFails(Reason.SEVERAL_CARDS, "Desk 10", () -> PcscTransport.connect("desk", NOW));
    card.events.clear();
    other.events.clear();
    PcscTransport.connect("Desk 1", NOW).close();
    assertEquals(List.of("begin", "reset"), card.events);
    assertEquals(List.of(), other.events);
    PcscTransport.connect("K 10", NOW).close();
    assertEquals(List.of("begin", "reset"), other.events);
  }

  @Test
  void waitsForACard() throws IOException {
    AtomicInteger looks = new AtomicInteger();
    pcsc.addReader("Desk", () -> looks.incrementAndGet() < 3 ? null : card);
    try (PcscTransport transport = PcscTransport.connect(FOREVER)) {
      assertArrayEquals(ECHO, transport.transmit(READ));
    }
    assertThrows(
        IllegalArgumentException.class, () -> PcscTransport.connect(Duration.ofMillis(-1)));
  }

  @Test
  void anInterruptEndsTheWait() {
    Thread.currentThread().interrupt();
    assertThrows(InterruptedIOException.class, () -> PcscTransport.connect(FOREVER));
    assertTrue(Thread.interrupted());
  }

  @Test
  void anotherThreadMayUseAndCloseIt() throws Exception {
    pcsc.addReader("Desk", () -> card);
    PcscTransport transport = PcscTransport.connect(NOW);
    Thread holder = card.holder;
    FutureTask<byte[]> elsewhere =
        new FutureTask<>(
            () -> {
              try (transport) {
                return transport.transmit(READ);
              }
            });
    new Thread(elsewhere).start();
    assertArrayEquals(ECHO, elsewhere.get());
    assertEquals(List.of("begin", "transmit", "reset"), card.events);
    holder.join();
  }

  @Test
  void aSecondConnectionFailsAndLeavesTheFirstAlone() throws IOException {
    pcsc.addReader("Desk", () -> card);
    try (PcscTransport first = PcscTransport.connect(NOW)) {
      assertFails(Reason.IN_USE, "holds the card", () -> PcscTransport.connect(NOW));
      assertArrayEquals(ECHO, first.transmit(READ));
    }
  }

  @Test
  void aFailedConnectReleasesTheCard() {
    pcsc.addReader("Desk", () -> card);
    card.failure = FakePcsc.error("SCARD_E_SHARING_VIOLATION");
    assertFails(Reason.IN_USE, "holds the card", () -> PcscTransport.connect(NOW));
    assertEquals(List.of("begin", "leave"), card.events);
  }

  @Test
  void aRemovedCardIsAnIoExceptionAndStillCloses() throws IOException {
    pcsc.addReader("Desk", () -> card);
    try (PcscTransport transport = PcscTransport.connect(NOW)) {
      card.failure = new IllegalStateException("Card has been removed");
      assertFails(Reason.NO_CARD, "removed", () -> transport.transmit(READ));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SCARD_W_REMOVED_CARD, NO_CARD, removed",
    "SCARD_E_NOT_TRANSACTED, NO_CARD, does not answer",
    "SCARD_E_READER_UNAVAILABLE, NO_READER, Plug",
    "SCARD_E_SERVICE_STOPPED, NO_SERVICE, pcscd",
    "Unknown error 0x8010006a, NO_SERVICE, polkit",
    "SCARD_W_RESET_CARD, IN_USE, reset",
    "connect() failed: SCARD_F_INTERNAL_ERROR, OTHER, jnasmartcardio",
    "SCARD_F_COMM_ERROR, OTHER, SCARD_F_COMM_ERROR"
  })
  void namesTheCauseOfALostLink(String code, Reason reason, String words) {
    card.failure = FakePcsc.error(code);
    assertFails(reason, words, () -> PcscTransport.wrap(card).transmit(READ));
  }

  @Test
  void anyUncheckedFailureBecomesAnIoException() {
    card.failure = new ArrayIndexOutOfBoundsException();
    assertFails(Reason.OTHER, "ArrayIndex", () -> PcscTransport.wrap(card).transmit(READ));
    assertFails(Reason.OTHER, "4 bytes", () -> PcscTransport.wrap(card).transmit(new byte[0]));
  }

  @Test
  void aWrappedCardKeepsItsOwnersLockAndConnection() throws IOException, CardException {
    card.beginExclusive();
    try (PcscTransport transport = PcscTransport.wrap(card)) {
      assertArrayEquals(ECHO, transport.transmit(READ));
    }
    assertEquals(List.of("begin", "transmit"), card.events);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x01, 0x0E, 0x13, 0x40, 0x7F})
  void refusesAClassThatTheJdkWouldRewrite(int cla) {
    byte[] command = {(byte) cla, (byte) 0xB0, 0, 0};
    assertFails(Reason.OTHER, "logical channel", () -> PcscTransport.wrap(card).transmit(command));
    assertEquals(List.of(), card.events);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x00, 0x10, 0x1C, 0x21, 0x83, 0xFF})
  void passesOtherClasses(int cla) throws IOException {
    byte[] command = {(byte) cla, (byte) 0xB0, 0, 0};
    assertEquals((byte) cla, PcscTransport.wrap(card).transmit(command)[0]);
  }

  @Test
  void onlyT0LacksExtendedLength() {
    assertTrue(PcscTransport.wrap(card).maxCommandLength() > 261);
    assertTrue(PcscTransport.wrap(card).maxResponseLength() > 258);
    card.protocol = "T=0";
    assertEquals(261, PcscTransport.wrap(card).maxCommandLength());
    assertEquals(258, PcscTransport.wrap(card).maxResponseLength());
  }

  private static void assertFails(Reason reason, String words, Executable attempt) {
    PcscException failure = assertThrows(PcscException.class, attempt);
    assertEquals(reason, failure.reason(), failure.getMessage());
    assertTrue(failure.getMessage().contains(words), failure.getMessage());
  }
}
