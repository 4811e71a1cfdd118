package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javax.crypto.spec.SecretKeySpec;
import net.sf.scuba.smartcards.CardServiceException;
import org.jmrtd.PACEKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Any fault in secure messaging gets a bare status and ends the session. */
class SecureMessagingTest {
  private static final String SELECT_MF = "00A4000C023F00";

  private final Jmrtd terminal = Jmrtd.with();

  @ParameterizedTest
  @EnumSource(names = {"TRIPLE_DES", "AES_128"})
  void everyDamagedByteEndsTheSession(Cipher cipher) throws Exception {
    Jmrtd other = new Jmrtd(SimulatedCard.builder().suite(Mapping.GENERIC, cipher, 8).build());
    for (int position = 0, length = 1; position < length; position++) {
      other.paceWithCan();
      byte[] command = Jmrtd.HEX.parseHex(other.wrap(SELECT_MF));
      length = command.length;
      command[position] ^= 1;
      assertTrue(other.raw(Jmrtd.HEX.formatHex(command)).matches("6[79E].."), "byte " + position);
      assertEquals("6988", other.raw(other.wrap(SELECT_MF)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0CB000000397010400, 6987",
    "0CA4000C00, 6987",
    "00A4000C, 9000",
    "00, 6700",
    "00B0000005AA, 6700",
    "08B0000000, 6E00",
    "4CB0000000, 6E00"
  })
  void aPlainOrIncompleteCommandEndsTheSession(String command, String status) throws Exception {
    terminal.paceWithCan();
    assertEquals(status, terminal.raw(command));
    // Wrapping starts at the first counter value, which a live session would still accept.
    assertEquals("6988", terminal.raw(terminal.wrap(SELECT_MF)));
  }

  @Test
  void refusesAReplayAndAMissingOuterLe() throws Exception {
    terminal.paceWithCan();
    String command = terminal.wrap(SELECT_MF);
    assertTrue(terminal.raw(command).startsWith("99029000"));
    assertEquals("6988", terminal.raw(command));
    terminal.paceWithCan();
    command = terminal.wrap(SELECT_MF);
    assertEquals("6700", terminal.raw(command.substring(0, command.length() - 2)));
  }

  @Test
  void aRefusalIsProtectedAndKeepsTheSession() throws Exception {
    terminal.paceWithCan();
    assertEquals("6A82", terminal.secure("00A4020C020105"));
    assertTrue(terminal.lastResponse().matches("99026A828E08.{16}6A82"));
    terminal.assertReadsDg1();
  }

  @Test
  void theTestsMacWithoutObjectsIsTheOneThatPersoSimAccepted() throws Exception {
    Published vector = Published.load("eac/header-only-mac");
    SecretKeySpec key = new SecretKeySpec(vector.bytes("once.k_mac"), "AES");
    assertEquals(
        vector.hex("once.command"), HeaderOnly.protect(vector.hex("once.command_plain"), key, 1));
  }

  @ParameterizedTest
  @EnumSource(names = {"TRIPLE_DES", "AES_128"})
  void aCommandWithoutObjectsIsPaddedOnce(Cipher cipher) throws Exception {
    Jmrtd other = new Jmrtd(SimulatedCard.builder().suite(Mapping.GENERIC, cipher, 8).build());
    other.paceWithCan();
    assertEquals("9000", other.secure("00A4000C"));
    assertEquals("6988", other.raw(other.wrapAsJmrtdDoes("00A4000C")));
  }

  @Test
  void aResetEndsTheSession() throws Exception {
    terminal.paceWithCan();
    terminal.card.reset();
    assertEquals("6988", terminal.raw(terminal.wrap(SELECT_MF)));
  }

  @Test
  void theCounterCarries() throws Exception {
    terminal.paceWithCan();
    for (int i = 0; i < 150; i++) {
      terminal.assertReadsDg1();
    }
  }

  @Test
  void paceInsideAChannelSwitchesKeysAfterItsLastResponse() throws Exception {
    terminal.paceWithCan();
    assertThrows(
        CardServiceException.class, () -> terminal.paceInside(PACEKeySpec.createPINKey("000000")));
    terminal.assertReadsDg1();
    terminal.paceInside(PACEKeySpec.createPINKey(terminal.card.pin()));
    terminal.assertReadsDg1();
  }
}
