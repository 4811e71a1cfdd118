package eid.pace.android;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import android.nfc.Tag;
import android.nfc.TagLostException;
import android.nfc.tech.IsoDep;
import eid.pace.LinkLostException;
import eid.pace.NoUsableSuiteException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IsoDepTransportTest {
  private static final byte[] SELECT = {0, (byte) 0xA4, 0, 0x0C};

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final SimulatedCard card = SimulatedCard.create();
  private final IsoDep isoDep = new IsoDep(card::transmit);
  private final Tag tag = new Tag(isoDep);

  @Test
  void theTimeoutIsSetAfterConnecting() throws IOException {
    IsoDepTransport.connect(tag).close();
    assertEquals(10_000, isoDep.timeout);
    assertFalse(isoDep.connected);
    IsoDepTransport.connect(tag, 7000).close();
    assertEquals(7000, isoDep.timeout);
    assertThrows(IllegalArgumentException.class, () -> IsoDepTransport.connect(tag, 0));
    assertThrows(IllegalArgumentException.class, () -> IsoDepTransport.connect(null));
  }

  @ParameterizedTest
  @CsvSource({
    "65279, true, 65279, 65279",
    "65279, false, 261, 258",
    "261, true, 261, 258",
    "253, false, 253, 253"
  })
  void theLimitsAreThePhones(int max, boolean extended, int command, int response)
      throws IOException {
    isoDep.maxLength = max;
    isoDep.extendedLength = extended;
    IsoDepTransport transport = IsoDepTransport.connect(tag);
    assertEquals(command, transport.maxCommandLength());
    assertEquals(response, transport.maxResponseLength());
    assertThrows(IOException.class, () -> transport.transmit(new byte[command + 1]));
  }

  @Test
  void aSuiteThatNeedsExtendedLengthRunsOnlyOnAPhoneThatHasIt() throws IOException {
    IsoDep dh = new IsoDep(SimulatedCard.builder(Profile.DH).build()::transmit);
    Password can = Password.can(card.can());
    dh.extendedLength = false;
    assertThrows(
        NoUsableSuiteException.class,
        () -> terminal.establish(IsoDepTransport.connect(new Tag(dh)), can));
    dh.close();
    dh.extendedLength = true;
    assertTrue(terminal.establish(IsoDepTransport.connect(new Tag(dh)), can).isOpen());
  }

  @Test
  void anotherKindOfTagIsAnIoException() {
    assertThrows(IOException.class, () -> IsoDepTransport.connect(new Tag(null)));
  }

  @Test
  void aStaleOrClosedTagIsALostTag() throws IOException {
    IsoDepTransport transport = IsoDepTransport.connect(tag);
    isoDep.stale = true;
    assertInstanceOf(
        SecurityException.class,
        assertThrows(TagLostException.class, () -> transport.transmit(SELECT)).getCause());
    transport.close();
    assertThrows(TagLostException.class, () -> transport.transmit(SELECT));
    assertThrows(TagLostException.class, () -> IsoDepTransport.connect(tag));
  }

  @Test
  void aMissingPermissionIsNoLostTag() throws IOException {
    IsoDepTransport transport = IsoDepTransport.connect(tag);
    isoDep.permitted = false;
    for (IOException failure :
        List.of(
            assertThrows(IOException.class, () -> transport.transmit(SELECT)),
            assertThrows(IOException.class, () -> IsoDepTransport.connect(tag)))) {
      assertFalse(failure instanceof TagLostException);
      assertTrue(failure.getMessage().contains("declare android.permission.NFC"));
    }
  }

  @Test
  void theAppsOwnConnectionIsNeverClosed() throws IOException {
    IsoDepTransport earlier = IsoDepTransport.connect(tag);
    earlier.close();
    isoDep.connect();

    earlier.close();
    IOException inUse = assertThrows(IOException.class, () -> IsoDepTransport.connect(tag));
    assertTrue(inUse.getMessage().contains("connected to this tag already"));
    IsoDepTransport wrapped = IsoDepTransport.wrap(isoDep);
    assertTrue(terminal.establish(wrapped, Password.can(card.can())).isOpen());
    wrapped.close();

    assertTrue(isoDep.connected);
    assertThrows(TagLostException.class, () -> wrapped.transmit(SELECT));
  }

  @Test
  void anAnswerWithoutAStatusIsALostTag() throws IOException {
    IsoDepTransport transport = IsoDepTransport.connect(new Tag(new IsoDep(c -> new byte[1])));
    assertThrows(TagLostException.class, () -> transport.transmit(SELECT));
  }

  @Test
  void aTagLostWithOurTokenIsNoWrongPassword() throws IOException {
    IsoDep leaving =
        new IsoDep(
            command -> {
              if (command[0] == 0 && command[1] == (byte) 0x86) {
                throw new TagLostException("Tag was lost.");
              }
              return card.transmit(command);
            });
    IsoDepTransport transport = IsoDepTransport.connect(new Tag(leaving));
    Password pin = Password.pin(card.pin().toCharArray());
    LinkLostException lost =
        assertThrows(LinkLostException.class, () -> terminal.establish(transport, pin));
    assertTrue(lost.tryMayBeSpent());
    assertInstanceOf(TagLostException.class, lost.getCause());
  }
}
