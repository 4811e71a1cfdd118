package eid.pace.javame;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.util.Arrays;
import java.util.List;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.TextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user, a seeded phone with NFC, and a card. */
class ReaderMidletTest {
  private static final String WRONG = "111111";
  private static final String HOLDER = "QUILLFEATHER, ODALYS WREN";

  private final Flash flash = new Flash();
  private final Antenna antenna = new Antenna();
  private SimulatedCard card = SimulatedCard.create();
  private Phone phone;

  @BeforeEach
  void start() throws Exception {
    Seeds.provision(flash);
    phone = new Phone(flash, true);
  }

  @AfterEach
  void stop() throws Exception {
    phone.close();
    assertTrue(antenna.isFree());
  }

  @Test
  void theRightPinOpensTheCardOnceItIsHeldToThePhone() {
    phone.choose("PIN").type(card.pin()).press("OK").shows("Waiting for the card");
    assertEquals("Hold the card to the phone.", phone.text());
    Gauge gauge = phone.items(Gauge.class).get(0);
    assertEquals(0, gauge.getValue());

    antenna.hold(card);

    assertSays("PIN accepted", HOLDER);
    assertSays("PIN accepted", "ECDH-GM-AES128 on brainpoolP256r1");
    assertEquals(gauge.getMaxValue(), gauge.getValue());
    assertTrue(antenna.isFree());
    phone.press("Back").shows("Open the card with").press("Exit");
    assertTrue(phone.platform.exited);
  }

  @Test
  void aSuiteThatThePhoneCannotCarryIsRefusedBeforeTheHandshake() {
    antenna.hold(SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, 2).build());
    phone.choose("PIN").type(card.pin()).press("OK");
    assertSays("Card not supported", "extended length");
    assertTrue(antenna.commands.stream().noneMatch(command -> command[1] == 0x22));
  }

  @Test
  void digitsAreMaskedAndCanBeDeletedAndLeadingZerosCount() {
    card = SimulatedCard.builder().pin("007007").build();
    antenna.hold(card);
    int[] empty = phone.choose("PIN").pixels();
    int[] oneDigit = phone.type("8").pixels();

    assertFalse(Arrays.equals(empty, oneDigit));
    assertArrayEquals(oneDigit, phone.type("*0").pixels());
    phone.type("07#007").press("OK").shows("PIN accepted");
  }

  @Test
  void aPinThatCannotBeRightNeverReachesTheCard() {
    antenna.hold(card);
    phone.choose("PIN").type("12").press("OK");
    assertSays("Check the entry", "PIN");
    assertEquals(List.of(), antenna.commands);
    phone.press("Correct").shows("PIN").type(card.pin()).press("OK").shows("PIN accepted");
  }

  @Test
  void aWrongPinCostsOneTryEvenOnADoublePress() {
    antenna.hold(card);
    phone.choose("PIN").type(WRONG).press("OK", 2);
    assertSays("Wrong PIN", "2 tries are left");
    phone.settle();
    assertEquals(2, card.pinTriesLeft());

    phone.press("Retry").shows("PIN").type(card.pin()).press("OK").shows("PIN accepted");
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void theLastTryNeedsConsentEachTimeAndTheCan() {
    holdCardWith(Quirk.PIN_TWO_TRIES_LEFT);
    phone.choose("PIN").type(WRONG).press("OK");
    assertSays("Wrong PIN", "1 try is left.\nA wrong PIN now blocks the card");
    assertEquals(List.of("Back", "Last try", "Last try, no CAN"), phone.labels());

    phone.press("Back").choose("PIN").type(WRONG).press("OK").shows("PIN suspended");
    spendLastTry(WRONG, WRONG).shows("Wrong CAN");
    assertEquals(1, card.pinTriesLeft());

    spendLastTry(card.can(), card.pin()).shows("PIN accepted");
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void aWrongLastTryBlocksThePin() {
    holdCardWith(Quirk.PIN_SUSPENDED);
    phone.choose("PIN").type(card.pin()).press("OK").shows("PIN suspended");
    spendLastTry(card.can(), WRONG).shows("PIN blocked");
    assertEquals(List.of("Back"), phone.labels());
    assertEquals(0, card.pinTriesLeft());
  }

  @Test
  void aCardThatWantsNoCanGetsItsLastTryOnlyWithConsent() {
    antenna.hold(
        command -> {
          byte[] response = card.transmit(command);
          return command[1] == 0x22 ? new byte[] {0x63, (byte) 0xC1} : response;
        });
    phone.choose("PIN").type(card.pin()).press("OK").shows("PIN suspended");
    assertFalse(antenna.commands.stream().anyMatch(Antenna.step(4)));
    phone.press("Last try, no CAN").shows("PIN, last try").type(card.pin()).press("OK");
    phone.shows("PIN accepted");
  }

  @ParameterizedTest
  @CsvSource({
    "PIN_BLOCKED, PIN blocked",
    "PIN_DEACTIVATED, PIN switched off",
    "ONLY_BAC, Card not supported",
    "CAM_WRONG_KEY, Card not genuine",
    "GARBLED_NONCE_RESPONSE, Card error"
  })
  void eachRefusalHasItsMessage(Quirk quirk, String title) {
    holdCardWith(quirk);
    phone.choose("PIN").type(card.pin()).press("OK").shows(title);
  }

  @Test
  void aMistypedMrzCanBeCorrected() {
    antenna.hold(SimulatedCard.builder(Profile.GERMAN_EID).build());
    List<TextField> fields = phone.choose("MRZ").items(TextField.class);
    fields.get(0).setString("zx4k71m06");
    fields.get(1).setString("870314");
    fields.get(2).setString("350926");
    phone.press("OK").shows("Wrong MRZ").press("Retry").shows("MRZ");
    phone.items(TextField.class).get(0).setString("zx4k71m05");
    phone.press("OK");
    assertSays("MRZ accepted", HOLDER);
  }

  /** The jar has kernels for ids 12 and 13 only, so this also covers the looped field. */
  @ParameterizedTest
  @CsvSource({
    "GENERIC, TRIPLE_DES, 8",
    "GENERIC, AES_128, 12",
    "CHIP_AUTHENTICATION, AES_192, 16",
    "GENERIC, AES_256, 17",
    "INTEGRATED, AES_256, 18",
    "GENERIC, AES_128, 0"
  })
  void theCanOpensOtherSuites(Mapping mapping, Cipher cipher, int id) {
    antenna.hold(SimulatedCard.builder().suite(mapping, cipher, id).build());
    phone.choose("CAN").type(card.can()).press("OK");
    assertSays("CAN accepted", HOLDER);
  }

  @Test
  void aCardThatLeavesEarlyOnlyNeedsAnotherTap() {
    card = SimulatedCard.builder(Profile.GERMAN_EID).build();
    antenna.leavesAt = Antenna.step(3);
    antenna.hold(card);
    phone.choose("PIN").type(card.pin()).press("OK");
    assertSays("Card lost", "No try was spent");

    antenna.leavesAt = command -> false;
    phone.press("Retry").shows("Waiting for the card");
    antenna.hold(card);
    phone.shows("PIN accepted");
    List<byte[]> mappings = antenna.commands.stream().filter(Antenna.step(2)).toList();
    assertFalse(Arrays.equals(mappings.get(0), mappings.get(1)), "the keys were used twice");
  }

  @Test
  void aCardThatLeavesWithOurTokenNeedsThePinAgain() {
    antenna.leavesAt = Antenna.step(4);
    antenna.hold(card);
    phone.choose("PIN").type(WRONG).press("OK");
    assertSays("Card lost", "may have counted a try");
    assertEquals(2, card.pinTriesLeft());
    phone.press("Retry").shows("PIN");
  }

  @Test
  void aCardThatLeavesAfterTheHandshakeStillAcceptedThePin() {
    antenna.leavesAt = command -> command[0] == 0x0C;
    antenna.hold(card);
    phone.choose("PIN").type(card.pin()).press("OK");
    assertSays("PIN accepted", "was not read");
  }

  @Test
  void cancelFreesTheReaderForTheNextAttempt() {
    phone.choose("PIN").type(WRONG).press("OK");
    Wait.until("the app listens", antenna.manager::hasListener);
    phone.press("Cancel").settle();
    assertSays("Cancelled", "No try was spent");
    assertTrue(antenna.isFree());

    antenna.hold(card);
    phone.press("Retry").shows("PIN").type(card.pin()).press("OK").shows("PIN accepted");
    assertEquals(1, antenna.commands.stream().filter(Antenna.step(4)).count());
  }

  @ParameterizedTest
  @CsvSource({"3, 5, 3", "4, 6, 2"})
  void cancelEndsAHandshakeAndWarnsOfTheTry(int step, int progress, int triesLeft) {
    antenna.hangsAt = Antenna.step(step);
    antenna.hold(card);
    phone.choose("PIN").type(WRONG).press("OK").shows("Reading the card");
    Wait.until("the card hangs", () -> antenna.hanging);
    assertEquals(progress, phone.items(Gauge.class).get(0).getValue());

    phone.press("Cancel").settle();
    assertSays("Cancelled", "may have counted a try");
    assertEquals(triesLeft, card.pinTriesLeft());
  }

  @Test
  void aPauseWipesTheDigits() {
    antenna.hold(card);
    phone.choose("PIN").type("999").pause();
    phone.resume();
    phone.shows("PIN").type(card.pin()).press("OK").shows("PIN accepted");
  }

  @Test
  void aPausedAppLeavesTheCardAlone() {
    phone.choose("PIN").type(card.pin()).press("OK");
    Wait.until("the app listens", antenna.manager::hasListener);
    phone.pause();
    phone.settle();
    assertTrue(antenna.isFree());

    antenna.hold(card);
    phone.resume();
    phone.shows("Cancelled").press("Retry").shows("PIN");
    assertEquals(List.of(), antenna.commands);
    phone.type(card.pin()).press("OK").shows("PIN accepted");
  }

  @Test
  void aPauseForgetsThePasswordKeptForAnotherTap() {
    antenna.leavesAt = Antenna.step(2);
    antenna.hold(card);
    phone.choose("PIN").type(card.pin()).press("OK").shows("Card lost").pause();
    phone.resume();
    phone.press("Retry").shows("PIN");
  }

  @Test
  void aDeniedPermissionIsExplained() {
    antenna.manager.refuseWith(new SecurityException());
    phone.choose("CAN").type(card.can()).press("OK");
    assertSays("No card", "not allowed to use NFC");
  }

  private Phone spendLastTry(String can, String pin) {
    phone.press("Last try").shows("CAN").type(can).press("OK");
    return phone.shows("PIN, last try").type(pin).press("OK");
  }

  private void holdCardWith(Quirk quirk) {
    card = SimulatedCard.builder().quirk(quirk).build();
    antenna.hold(card);
  }

  private void assertSays(String title, String part) {
    String text = phone.shows(title).text();
    assertTrue(text.contains(part), text);
  }
}
