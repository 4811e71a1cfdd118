package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.puk;
import static eid.pace.tests.Fixtures.terminal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.BoundedTransport;
import eid.pace.CardRefusedException;
import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both sides of each limit on an argument, and the exact reading of a rejection. */
class ArgumentsTest {
  private final SimulatedCard card = card();
  private final Wire wire = new Wire(card::transmit);
  private final PinManager manager = new PinManager(terminal());

  private void assertRefusedUnsent(List<Executable> calls) {
    int before = wire.commands.size();
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
    assertEquals(before, wire.commands.size());
  }

  @Test
  void thePinManagerSendsNothingForTheWrongKindOfPassword() {
    Password pin = pin(card.pin());
    Password puk = puk(card.puk());
    Password destroyed = pin(card.pin());
    destroyed.destroy();
    assertRefusedUnsent(
        List.of(
            () -> manager.resume(wire, pin, pin),
            () -> manager.resume(wire, CAN, puk),
            () -> manager.resume(wire, CAN, destroyed),
            () -> manager.status(wire, -1),
            () -> manager.status(wire, 256),
            () -> manager.unblock(wire, puk, 256),
            () -> manager.change(wire, pin, CAN)));
    assertThrows(CardRefusedException.class, () -> manager.status(wire, 0));
    assertThrows(CardRefusedException.class, () -> manager.status(wire, 255));
  }

  @Test
  void aChannelTakesArgumentsUpToEachLimitAndNoFurther() throws IOException {
    SecureChannel channel = terminal().establish(wire, CAN);
    assertRefusedUnsent(
        List.of(
            () -> channel.selectApplication(new byte[0]),
            () -> channel.selectApplication(new byte[17]),
            () -> channel.readFile(-1),
            () -> channel.readFile(0x10000),
            () -> channel.readFileByShortId(31, null),
            () -> channel.readPiece(1, (1 << 22) + 1, 1),
            () -> channel.setReadSize(0)));
    channel.setReadSize(1);
    for (Executable call :
        List.<Executable>of(
            () -> channel.selectApplication(new byte[16]),
            () -> channel.readFile(0),
            () -> channel.readFile(0xFFFF),
            () -> channel.readFileByShortId(30, null),
            () -> channel.readPiece(1, 1 << 22, 1))) {
      assertThrows(CardRefusedException.class, call);
    }
  }

  @ParameterizedTest
  @CsvSource({"261, 258", "600, 500"})
  void theLongestCommandThatAChannelAnnouncesFitsItsLink(int commandLimit, int responseLimit)
      throws IOException {
    SecureChannel channel = terminal().establish(bounded(commandLimit, responseLimit), CAN);
    int longest = channel.maxCommandLength();
    channel.transmit(commandOf(longest));
    int sent = wire.commands.get(wire.commands.size() - 1).length() / 2;
    assertTrue(sent <= commandLimit && sent > commandLimit - 20, "" + sent);
    assertRefusedUnsent(List.of(() -> channel.transmit(commandOf(longest + 1))));
    // Whole blocks less the padding byte, and the status word.
    assertEquals(responseLimit == 258 ? 225 : 465, channel.maxResponseLength());
  }

  @ParameterizedTest
  @CsvSource({"6300, true", "6982, true", "6A80, true", "63C0, true", "6985, false"})
  void onlyThesePassportsRejectTheMrzInBac(String status, boolean wrong) {
    SimulatedCard passport = card(Quirk.ONLY_BAC);
    CardTransport rejecting =
        command -> command[1] == (byte) 0x82 ? Fixtures.hex(status) : passport.transmit(command);
    PaceOptions bac = PaceOptions.defaults().withBacAllowed(true);
    PaceException e =
        assertThrows(
            PaceException.class,
            () -> terminal().establish(rejecting, Password.mrz(passport.mrz()), bac));
    assertEquals(wrong ? WrongPasswordException.class : CardRefusedException.class, e.getClass());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "6300| wrong PIN (",
        "63C2| wrong PIN, 2 tries left (",
        "63C1| wrong PIN, 1 try left (",
        "63C0| wrong PIN, which is now blocked ("
      })
  void aWrongPinsMessageHasTheCardsCount(String status, String words) {
    CardTransport rejecting =
        command ->
            command[0] == 0 && command[1] == (byte) 0x86
                ? Fixtures.hex(status)
                : card.transmit(command);
    PaceException e =
        assertThrows(
            WrongPasswordException.class, () -> terminal().establish(rejecting, pin("111111")));
    assertTrue(e.getMessage().contains(words), e.getMessage());
  }

  /** An unknown instruction with data and an Le, of this length in all. */
  private static byte[] commandOf(int length) {
    ByteBuffer command = ByteBuffer.allocate(length).putInt(0x00EE0000);
    return length > 261
        ? command.put((byte) 0).putShort((short) (length - 9)).array()
        : command.put((byte) (length - 6)).array();
  }

  private BoundedTransport bounded(int commandLimit, int responseLimit) {
    return new BoundedTransport() {
      @Override
      public byte[] transmit(byte[] command) throws IOException {
        return wire.transmit(command);
      }

      @Override
      public int maxCommandLength() {
        return commandLimit;
      }

      @Override
      public int maxResponseLength() {
        return responseLimit;
      }
    };
  }
}
