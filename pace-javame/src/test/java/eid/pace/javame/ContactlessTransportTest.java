package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.microedition.contactless.ContactlessException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ContactlessTransportTest {
  private static final byte[] COMMAND = {0, (byte) 0xA4, 0, 0x0C};

  private final Antenna antenna = new Antenna();
  private final ContactlessTransport transport = new ContactlessTransport();

  @AfterEach
  void closingFreesTheReader() {
    transport.close();
    transport.close();
    assertTrue(antenna.isFree());
  }

  @Test
  void itServesOneTap() throws IOException {
    antenna.hold(command -> command);
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
    transport.connect();
    assertArrayEquals(COMMAND, transport.transmit(COMMAND));
    assertThrows(IllegalStateException.class, transport::connect);
    transport.close();
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
  }

  @Test
  void itDeclaresNokiasLimitUnlessToldAnother() {
    assertEquals(253, transport.maxCommandLength());
    assertEquals(253, transport.maxResponseLength());
    assertEquals(1024, new ContactlessTransport(1024).maxCommandLength());
    assertEquals(1024, new ContactlessTransport(1024).maxResponseLength());
    assertThrows(IllegalArgumentException.class, () -> new ContactlessTransport(0));
  }

  @Test
  void closeEndsTheWaitForACard() {
    FutureTask<Void> waiting =
        new FutureTask<>(
            () -> {
              transport.connect();
              return null;
            });
    new Thread(waiting).start();
    Wait.until("it listens", antenna.manager::hasListener);
    transport.close();
    assertInstanceOf(
        InterruptedIOException.class,
        assertThrows(ExecutionException.class, waiting::get).getCause());
  }

  @Test
  void aClosedLinkDoesNotConnect() {
    antenna.hold(command -> command);
    transport.close();
    assertThrows(InterruptedIOException.class, transport::connect);
  }

  @Test
  void everyRefusalOfThePhoneIsAnIoException() {
    Map.of(
            new ContactlessException("type"), "this phone cannot read ISO 14443 cards",
            new SecurityException(), "the app is not allowed to use NFC",
            new IllegalStateException(), "another app is using NFC")
        .forEach(
            (refusal, message) -> {
              antenna.manager.refuseWith(refusal);
              assertEquals(
                  message,
                  assertThrows(IOException.class, new ContactlessTransport()::connect)
                      .getMessage());
            });
  }

  @Test
  void everyFailureOfAnExchangeIsAnIoException() throws IOException {
    antenna.hold(command -> null);
    transport.connect();
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
    antenna.hold(command -> new byte[1]);
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
    antenna.hold(command -> command);
    antenna.exchangeFailure = new ContactlessException("too long");
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
    antenna.exchangeFailure = null;
    antenna.takeAway();
    assertThrows(IOException.class, () -> transport.transmit(COMMAND));
  }
}
