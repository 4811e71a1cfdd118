package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.EMRTD;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.SecureChannel;
import eid.pace.SessionKeys;
import eid.pace.SessionLostException;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecureChannelTest {
  private static final byte[] READ = hex("00B0000004");

  @Test
  void countsThroughTheCarries() throws IOException {
    LyingCard card = new LyingCard().answeringWithObjects(command -> hex("99026A82"));
    for (int counter = 0; counter < 0x10100; counter += 2) {
      assertEquals("6A82", hex(card.channel.transmit(READ)));
    }
    assertEquals(
        "00".repeat(13) + "010100", hex(card.channel.exportKeysAndClose().sendSequenceCounter()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"85", "8501", "8701"})
  void opensEachFormOfCryptogram(String form) throws IOException {
    LyingCard card = new LyingCard();
    card.answeringWithObjects(
        command ->
            concat(
                tlv(
                    hex(form)[0],
                    hex(form.substring(2)),
                    card.encrypt(LyingCard.pad(hex("53018000")))),
                hex("99026282")));
    assertEquals("530180006282", hex(card.channel.transmit(READ)));
  }

  static Stream<Function<LyingCard, byte[]>> authenticNonsense() {
    byte[] ok = hex("99029000");
    return Stream.of(
        card -> new byte[0],
        card -> hex("990190"),
        card -> concat(ok, ok),
        card -> concat(hex("8700"), ok),
        card -> concat(hex("8500"), ok),
        card -> concat(hex("870101"), ok),
        card -> concat(hex("810100"), ok),
        card -> concat(tlv(0x87, hex("01"), new byte[15]), ok),
        card -> concat(tlv(0x87, hex("02"), card.encrypt(LyingCard.pad(new byte[3]))), ok),
        card -> concat(tlv(0x87, hex("01"), card.encrypt(new byte[16])), ok),
        card -> concat(tlv(0x87, hex("01"), card.encrypt(Arrays.copyOf(hex("80"), 32))), ok),
        card -> tlv(0x87, hex("01"), card.encrypt(LyingCard.pad(new byte[3]))));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("authenticNonsense")
  void closesOnNonsenseUnderAValidMac(Function<LyingCard, byte[]> objects) throws IOException {
    LyingCard card = new LyingCard();
    card.answeringWithObjects(command -> objects.apply(card));
    assertThrows(SessionLostException.class, () -> card.channel.transmit(READ));
    assertThrows(SessionLostException.class, () -> card.channel.transmit(READ));
    assertEquals(1, card.commands);
  }

  @Test
  void refusesAReplayedAnswer() throws IOException {
    SimulatedCard card = card();
    List<byte[]> recorded = new ArrayList<>();
    CardTransport replaying =
        command -> {
          if (command[0] != 0x0C) {
            return card.transmit(command);
          }
          recorded.add(card.transmit(command));
          return recorded.get(0);
        };
    SecureChannel channel = terminal().establish(replaying, CAN);
    channel.selectApplication(EMRTD);
    assertThrows(SessionLostException.class, () -> channel.selectApplication(EMRTD));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "00B000",
        "00A4020C0201",
        "00A4020C02010100FF",
        "00B000000000",
        "00D600000000000000"
      })
  void sendsNoMalformedCommandAndStaysOpen(String command) throws IOException {
    SimulatedCard card = card();
    SecureChannel channel = terminal().establish(card::transmit, CAN);
    assertThrows(IllegalArgumentException.class, () -> channel.transmit(hex(command)));
    assertArrayEquals(card.file(DG1), readDg1(channel));
  }

  @Test
  void sendsNothingOnceClosedOrExported() throws IOException {
    Wire wire = new Wire(card()::transmit);
    SecureChannel closed = terminal().establish(wire, CAN);
    SecureChannel exported = terminal().establish(wire, CAN);
    wire.commands.clear();
    closed.close();
    closed.close();
    SessionKeys keys = exported.exportKeysAndClose();
    for (SecureChannel channel : List.of(closed, exported)) {
      assertThrows(SessionLostException.class, () -> channel.transmit(READ));
      assertThrows(SessionLostException.class, channel::exportKeysAndClose);
      assertThrows(SessionLostException.class, () -> terminal().establish(channel, CAN));
    }
    assertEquals(List.of(), wire.commands);
    assertFalse(Arrays.equals(new byte[16], keys.macKey()));
    keys.destroy();
    assertArrayEquals(new byte[16], keys.macKey());
  }

  @Test
  void sendsNoExtendedCommandOverAShortLink() throws IOException {
    SecureChannel channel = terminal().establish(Wire.withShortApdus(card()::transmit), CAN);
    assertThrows(IllegalArgumentException.class, () -> channel.transmit(hex("00B00000000200")));
    assertTrue(channel.isOpen());
  }

  @Test
  @Timeout(60)
  void closesFromAnotherThreadWhileTheCardIsBusy() throws IOException {
    LyingCard card = new LyingCard();
    card.answeringWithObjects(
        command -> {
          java.util.concurrent.CompletableFuture.runAsync(card.channel::close).join();
          return hex("99029000");
        });
    assertEquals("9000", hex(card.channel.transmit(READ)));
    assertThrows(SessionLostException.class, () -> card.channel.transmit(READ));
  }
}
