package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.sf.scuba.smartcards.CardServiceException;
import org.jmrtd.PACEKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The PIN's states, as on the German identity card and on others. */
class PinTest {
  private static final String SET_AT_PIN = "0022C1A40F800A04007F00070202040202830103";
  private static final String UNBLOCK = "002C0303";
  private static final String CHANGE_TO_999999 = "002C020306393939393939";

  @Test
  void wrongPinsSuspendThenBlockAndThePukUnblocks() throws Exception {
    Jmrtd terminal = Jmrtd.with();
    assertEquals("9000", status(terminal));
    assertEquals("63C2", failedAttempt(terminal, "000000"));
    assertEquals("63C2", status(terminal));
    assertEquals("63C1", failedAttempt(terminal, "000000"));
    assertEquals("63C1", status(terminal));
    assertEquals("6985", failedAttempt(terminal, terminal.card.pin()));
    assertEquals(1, terminal.card.pinTriesLeft());

    terminal.paceWithCan();
    assertThrows(
        CardServiceException.class, () -> terminal.paceInside(PACEKeySpec.createPINKey("000000")));
    assertTrue(terminal.lastResponse().endsWith("63C0"));
    assertEquals("63C0", status(terminal));
    assertEquals("6983", failedAttempt(terminal, terminal.card.pin()));

    terminal.pace(PACEKeySpec.createPUKKey(terminal.card.puk()));
    assertEquals("9000", terminal.secure(UNBLOCK));
    assertEquals(9, terminal.card.usesLeft(4));
    assertEquals("9000", status(terminal));
    terminal.paceWithPin(terminal.card.pin());
    terminal.assertReadsDg1();
  }

  @Test
  void theRightPinRestoresTheTries() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.PIN_TWO_TRIES_LEFT);
    assertEquals("63C2", status(terminal));
    terminal.paceWithPin(terminal.card.pin());
    assertEquals(3, terminal.card.pinTriesLeft());
  }

  @Test
  void onlyAChannelOfTheCanResumes() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.PIN_SUSPENDED);
    PACEKeySpec pin = PACEKeySpec.createPINKey(terminal.card.pin());
    terminal.pace(PACEKeySpec.createMRZKey(terminal.mrzKey()));
    assertThrows(CardServiceException.class, () -> terminal.paceInside(pin));
    assertTrue(terminal.lastResponse().endsWith("6985"));
    terminal.paceWithCan();
    assertEquals("6985", failedAttempt(terminal, terminal.card.pin()));
    terminal.paceWithCan();
    assertEquals("63C1", terminal.secure(SET_AT_PIN));
    terminal.paceInside(pin);
    assertEquals(3, terminal.card.pinTriesLeft());
    terminal.assertReadsDg1();
  }

  @Test
  void anAbandonedHandshakeSpendsNoTry() {
    Jmrtd terminal = Jmrtd.with();
    terminal.raw(SET_AT_PIN);
    terminal.raw(HandshakeStrictnessTest.STEP_1);
    terminal.raw(HandshakeStrictnessTest.STEP_2);
    assertTrue(terminal.raw(HandshakeStrictnessTest.STEP_3).endsWith("9000"));
    assertEquals("9000", status(terminal));
  }

  @Test
  void blockedAndDeactivatedPinsStartNoHandshake() {
    Jmrtd blocked = Jmrtd.with(Quirk.PIN_BLOCKED);
    assertEquals("63C0", status(blocked));
    assertEquals("6983", failedAttempt(blocked, blocked.card.pin()));
    Jmrtd deactivated = Jmrtd.with(Quirk.PIN_DEACTIVATED);
    assertEquals("6283", status(deactivated));
    assertEquals("6984", failedAttempt(deactivated, deactivated.card.pin()));
  }

  @Test
  void thePukWearsOut() throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.builder().pukUses(1).build());
    terminal.pace(PACEKeySpec.createPUKKey(terminal.card.puk()));
    assertEquals("9000", terminal.secure(UNBLOCK));
    assertEquals("6982", terminal.secure(UNBLOCK));
  }

  @Test
  void changeAndUnblockNeedTheirOwnPassword() throws Exception {
    Jmrtd terminal = Jmrtd.with();
    assertEquals("6982", terminal.raw(UNBLOCK));
    assertEquals("6982", terminal.raw(CHANGE_TO_999999));
    terminal.paceWithCan();
    assertEquals("6982", terminal.secure(UNBLOCK));
    assertEquals("6982", terminal.secure(CHANGE_TO_999999));
    terminal.pace(PACEKeySpec.createPUKKey(terminal.card.puk()));
    assertEquals("6982", terminal.secure(CHANGE_TO_999999));
    terminal.paceWithPin("654321");
    assertEquals("6982", terminal.secure(UNBLOCK));
    assertEquals("6A80", terminal.secure("002C0203053939393939"));
    assertEquals("6A80", terminal.secure("002C020306393939393941"));
    assertEquals("9000", terminal.secure(CHANGE_TO_999999));
    terminal.card.reset();
    assertEquals("999999", terminal.card.pin());
    assertEquals("63C2", failedAttempt(terminal, "654321"));
    terminal.paceWithPin("999999");
  }

  @Test
  void aTransportPinOnlySetsThePin() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.TRANSPORT_PIN);
    terminal.paceWithPin("54321");
    terminal.secure(Jmrtd.SELECT_APPLICATION);
    assertEquals("6982", terminal.secure("00B0810000"));
    assertEquals("9000", terminal.secure(CHANGE_TO_999999));
    terminal.paceWithPin("999999");
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({"0B, 110011", "0C, 120012"})
  void aTransportPinUnderItsOwnReferenceWorksOnce(String reference, String value) throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.TRANSPORT_PINS_0B_0C);
    terminal.tamper =
        command ->
            command.startsWith("0022") ? command.replace("830103", "8301" + reference) : command;
    assertEquals("63C2", failedAttempt(terminal, "000000"));
    assertEquals(1, terminal.card.usesLeft(Integer.parseInt(reference, 16)));
    terminal.paceWithPin(value);
    assertEquals("9000", terminal.secure(CHANGE_TO_999999));
    assertEquals(0, terminal.card.usesLeft(Integer.parseInt(reference, 16)));
    assertEquals("6984", failedAttempt(terminal, value));
  }

  @ParameterizedTest
  @CsvSource({
    "RESET_RETRY_ANSWER_CUT, 990290008E08.{10}",
    "RESET_RETRY_ANSWER_EMPTY, ''",
    "RESET_RETRY_ANSWER_GARBLED, 990290008E08.{16}9000"
  })
  void thePinChangesThoughTheAnswerIsDamaged(Quirk quirk, String pattern) throws Exception {
    Jmrtd terminal = Jmrtd.with(quirk);
    terminal.paceWithPin("654321");
    assertThrows(RuntimeException.class, () -> terminal.secure(CHANGE_TO_999999));
    assertTrue(terminal.lastResponse().matches(pattern), terminal.lastResponse());
    assertEquals("999999", terminal.card.pin());
  }

  @Test
  void aTryChargedAtStep1ComesBackOnlyWithSuccess() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.PIN_TRY_CHARGED_AT_STEP_1, Quirk.PIN_FIVE_TRIES);
    assertEquals("9000", status(terminal));
    terminal.raw(HandshakeStrictnessTest.STEP_1);
    assertEquals("63C4", status(terminal));
    for (int left = 3; left > 0; left--) {
      assertEquals("63C" + left, failedAttempt(terminal, "000000"));
    }
    terminal.paceWithPin("654321");
    assertEquals(5, terminal.card.pinTriesLeft());
  }

  @Test
  void aCardMayNameNoNumber() {
    Jmrtd terminal = Jmrtd.with(Quirk.PIN_FIVE_TRIES, Quirk.PIN_TRIES_UNNAMED);
    for (int left = 4; left >= 0; left--) {
      assertEquals("6300", failedAttempt(terminal, "000000"));
      assertEquals(left, terminal.card.pinTriesLeft());
      assertEquals("9000", status(terminal));
    }
    assertEquals("6983", failedAttempt(terminal, "654321"));
  }

  @Test
  void theFinnishCardHasItsPinsElsewhere() throws Exception {
    Jmrtd terminal = new Jmrtd(SimulatedCard.create(Profile.FINNISH_ID));
    assertEquals("6A88", failedAttempt(terminal, "654321"));
    assertEquals("9000", terminal.raw("00A4040C0CA000000063504B43532D3135"));
    assertEquals("63C4", failedAttempt(terminal, "000000"));
    PACEKeySpec puk = PACEKeySpec.createPUKKey(terminal.card.puk());
    assertThrows(CardServiceException.class, () -> terminal.pace(puk));
    assertEquals(4, terminal.card.triesLeft(4));

    terminal.tamper =
        command -> command.startsWith("0022") ? command.replace("830104", "830112") : command;
    terminal.pace(puk);
    terminal.expect(UNBLOCK + "=9000 002C0304=9000 002C0312=6A88");
    assertEquals(5, terminal.card.pinTriesLeft());
    assertEquals(5, terminal.card.triesLeft(4));
    assertEquals(8, terminal.card.usesLeft(0x12));
  }

  @ParameterizedTest
  @CsvSource({"04, 02, 6A80", "04, 03, 9000", "03, 02, 9000"})
  void thePukTakesOnlyASignatureTerminalsChat(String reference, String type, String status) {
    String chat = "7F4C0E060904007F0007030102" + type + "530101";
    assertEquals(
        status,
        Jmrtd.with(Quirk.CHAT_WITH_PUK_6A80)
            .raw("0022C1A420800A04007F000702020402028301" + reference + chat));
  }

  /** Asks after a reset, so that only what the card has stored can answer. */
  private static String status(Jmrtd terminal) {
    terminal.card.reset();
    return terminal.raw(SET_AT_PIN);
  }

  private static String failedAttempt(Jmrtd terminal, String pin) {
    assertThrows(CardServiceException.class, () -> terminal.paceWithPin(pin));
    return terminal.lastResponse();
  }
}
