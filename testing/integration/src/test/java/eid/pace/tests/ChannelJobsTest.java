package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.DG2;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.file;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.SessionLostException;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One job at a time holds a channel, whichever public call it came through. */
class ChannelJobsTest {
  enum Intruder {
    READ,
    READ_RAW,
    READ_BY_SHORT_ID,
    READ_PIECE,
    TRANSMIT,
    SELECT_APPLICATION,
    SELECT_MASTER_FILE,
    CARD_ACCESS,
    ESTABLISH,
    PIN_STATUS,
    PIN_CHANGE,
    EXPORT;

    Object run(SecureChannel channel) throws PaceException {
      PinManager manager = new PinManager(terminal());
      switch (this) {
        case READ -> channel.readFile(DG1);
        case READ_RAW -> channel.readRawFile(DG1);
        case READ_BY_SHORT_ID -> channel.readFileByShortId(1, null);
        case READ_PIECE -> channel.readPiece(DG1, 0, 9);
        case TRANSMIT -> channel.transmit(hex("00A4020C020101"));
        case SELECT_APPLICATION -> channel.selectApplication(EMRTD);
        case SELECT_MASTER_FILE -> channel.selectMasterFile();
        case CARD_ACCESS -> CardAccess.read(channel);
        case ESTABLISH -> terminal().establish(channel, CAN);
        case PIN_STATUS -> manager.status(channel);
        case PIN_CHANGE -> manager.change(channel, pin("654321"), pin("246802"));
        default -> channel.exportKeysAndClose();
      }
      return this;
    }
  }

  private final Wire wire =
      new Wire(SimulatedCard.builder().file(DG2, file(700)).build()::transmit);

  private SecureChannel open() throws PaceException {
    SecureChannel channel = terminal().establish(wire, CAN);
    channel.selectApplication(EMRTD);
    return channel;
  }

  private void assertShutOut(Intruder intruder, SecureChannel channel) {
    int sent = wire.commands.size();
    RuntimeException e = assertThrows(RuntimeException.class, () -> intruder.run(channel));
    assertTrue(e.getMessage().contains("the channel is in use"), e.getMessage());
    assertEquals(sent, wire.commands.size());
  }

  @ParameterizedTest
  @EnumSource(Intruder.class)
  void aReadListenerCannotCutIn(Intruder intruder) throws IOException {
    SecureChannel channel = open();
    assertArrayEquals(
        file(700), channel.readFile(DG2, (soFar, total) -> assertShutOut(intruder, channel)));
    assertSame(intruder, intruder.run(channel));
  }

  @ParameterizedTest
  @EnumSource(Intruder.class)
  void aStepListenerCannotCutIn(Intruder intruder) throws IOException {
    SecureChannel outer = open();
    PaceOptions options =
        PaceOptions.defaults().withListener(step -> assertShutOut(intruder, outer));
    assertArrayEquals(file(700), terminal().establish(outer, CAN, options).readFile(DG2));
  }

  @ParameterizedTest
  @EnumSource(Intruder.class)
  @Timeout(60)
  void anotherThreadWaitsForItsTurn(Intruder intruder) throws Exception {
    SecureChannel channel = open();
    FutureTask<Object> other = new FutureTask<>(() -> intruder.run(channel));
    Thread thread = new Thread(other);
    byte[] read =
        channel.readFile(
            DG2,
            (soFar, total) -> {
              if (thread.getState() == Thread.State.NEW) {
                thread.start();
              }
              while (thread.isAlive() && thread.getState() != Thread.State.BLOCKED) {
                Thread.yield();
              }
              assertFalse(other.isDone());
            });
    assertArrayEquals(file(700), read);
    assertSame(intruder, other.get());
  }

  @ParameterizedTest
  @EnumSource(Intruder.class)
  void everyJobHoldsTheChannelWhileTheCardWorks(Intruder job) throws IOException {
    List<SecureChannel> channels = new ArrayList<>();
    CardTransport watching =
        command -> {
          channels.stream()
              .filter(SecureChannel::isOpen)
              .forEach(
                  channel -> {
                    assertTrue(Thread.holdsLock(channel));
                    assertShutOut(Intruder.TRANSMIT, channel);
                  });
          return wire.transmit(command);
        };
    SecureChannel channel = terminal().establish(watching, CAN);
    channel.selectApplication(EMRTD);
    channels.add(channel);
    job.run(channel);
    if (channel.isOpen()) {
      channel.selectApplication(EMRTD);
    } else {
      assertThrows(SessionLostException.class, () -> channel.selectApplication(EMRTD));
    }
  }

  @Test
  void aListenerThatCancelsLeavesTheChannelFree() throws IOException {
    SecureChannel channel = open();
    assertThrows(
        IllegalStateException.class,
        () ->
            channel.readFile(
                DG2,
                (soFar, total) -> {
                  throw new IllegalStateException();
                }));
    assertArrayEquals(file(700), channel.readFile(DG2));
    assertThrows(
        SessionLostException.class, () -> channel.readFile(DG2, (soFar, total) -> channel.close()));
  }

  @Test
  void noClassCostsTheChannel() throws IOException {
    SecureChannel channel = open();
    List<String> refused = new ArrayList<>();
    for (int cla = 0; cla < 0x100; cla++) {
      byte[] command = hex("00A4020C020101");
      command[0] = (byte) cla;
      if ((cla & 0x63) != 0) {
        refused.add(
            assertThrows(IllegalArgumentException.class, () -> channel.transmit(command))
                .getMessage());
      }
    }
    assertTrue(refused.contains("a command of class 40 cannot be protected"));
    assertEquals("9000", hex(channel.transmit(hex("00A4020C020101"))));
    assertEquals("9000", hex(channel.transmit(hex("0CA4020C020101"))));
  }
}
