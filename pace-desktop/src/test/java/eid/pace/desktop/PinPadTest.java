package eid.pace.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.PasswordSuspendedException;
import eid.pace.PinManager;
import eid.pace.SecureChannel;
import eid.pace.WrongPasswordException;
import eid.pace.internal.friend.Core;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes to and from a reader with a PIN pad, in the dialects "pcsc" and "apdu". */
class PinPadTest {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final String PACE_INFO = "3012060A04007F0007020204020202010202010D";
  private static final String FOREIGN_CARD = "3114" + PACE_INFO;
  private static final String GERMAN_CARD = "3123300D060804007F0007020202020102" + PACE_INFO;
  private static final String SUCCESS = "000000001A00" + "9000" + "1600" + FOREIGN_CARD;
  private static final String APDU_SUCCESS = "3020A106040400000000A316" + FOREIGN_CARD + "9000";
  private static final int EXECUTE_PACE = 0x42330020;
  private static final int MODIFY_PIN = 0x42330007;

  private final PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
  private final FakeCard card = new FakeCard();
  private final PcscTransport transport = PcscTransport.wrap(card);
  private final List<String> requests = new ArrayList<>();
  private String features = "200442330020" + "070442330007";
  private String setAtAnswer = "9000";
  private String newPinAnswer = "9000";

  /** Null to fail as an unplugged reader does. */
  private String answer;

  @ParameterizedTest
  @ValueSource(strings = {"pcsc", "apdu"})
  void speaksThePublishedMessages(String dialect) throws IOException {
    Properties vectors = vectors();
    PinPad pad = pad(dialect, vectors.getProperty(dialect + ".response.wrong_pin"));
    WrongPasswordException wrong = assertThrows(WrongPasswordException.class, () -> open(pad));
    assertEquals(2, wrong.triesLeft());
    assertEquals(3, wrong.reference());

    answer = vectors.getProperty(dialect + ".response.success");
    PaceOptions options = options(GERMAN_CARD).withChat(HEX.parseHex(vectors.getProperty("chat")));
    SecureChannel channel = terminal.establish(transport, pad.pin(), options);
    assertEquals(
        List.of(
            vectors.get(dialect + ".request.pin"), vectors.get(dialect + ".request.pin_and_chat")),
        requests);
    assertEquals(vectors.get("ef_cardaccess"), HEX.formatHex(channel.cardAccess().encoded()));
    assertEquals(vectors.get("id_picc"), HEX.formatHex(channel.idPicc()));
    assertEquals(vectors.get("car"), HEX.formatHex(channel.currentCar()));
    if (dialect.equals("apdu")) {
      assertEquals(vectors.get("previous_car"), HEX.formatHex(channel.previousCar()));
    } else {
      assertNull(channel.previousCar());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pcsc, 02120002000631323334353602003000030006012A",
    "apdu, FF9A04021A3018A103020102A2081206313233343536A4023000A50306012A00"
  })
  void handsOverTheCanAndTheDescription(String dialect, String request) throws IOException {
    PinPad pad = pad(dialect, dialect.equals("pcsc") ? SUCCESS : APDU_SUCCESS);
    PaceOptions options =
        Core.get()
            .withDescription(PaceOptions.defaults(), HEX.parseHex("3000"), HEX.parseHex("06012A"));
    terminal.establish(transport, pad.can("123 456"), options);
    assertEquals(List.of(request), requests);
  }

  @ParameterizedTest
  @CsvSource({
    "F0006A82, PaceNotOfferedException, false, EF.CardAccess",
    "F0016982, PaceNotOfferedException, false, 6982",
    "F00263C1, PasswordSuspendedException, false, one try",
    "F00263C0, PasswordBlockedException, false, blocked",
    "F0026283, PasswordDeactivatedException, false, deactivated",
    "F0026A88, CardRefusedException, false, no such password",
    "F0036983, PasswordBlockedException, false, blocked",
    "F0046F00, CardRefusedException, true, mapping",
    "F0066300, WrongPasswordException, true, wrong PIN",
    "F00663C0, WrongPasswordException, true, now blocked",
    "F0100001, LinkLostException, true, may have been spent",
    "F0100002, LinkLostException, true, F0100002",
    "F0200001, PasswordNotEnteredException, false, cancelled",
    "F0200002, PasswordNotEnteredException, false, timed out",
    "E0000001, MalformedResponseException, true, E0000001",
    "E0000003, PaceException, false, does not accept",
    "E0000006, CardNotAuthenticException, true, token",
    "D0000002, PaceException, false, D0000002",
    "F0076300, PaceException, true, the reader has failed"
  })
  void eachResultHasItsException(String result, String type, boolean tryMayBeSpent, String words)
      throws IOException {
    int reversed = Integer.reverseBytes(HexFormat.fromHexDigits(result));
    PinPad pad = pad("pcsc", HEX.toHexDigits(reversed) + "0000");
    PaceException failure = assertThrows(PaceException.class, () -> open(pad));
    assertEquals(type, failure.getClass().getSimpleName());
    assertEquals(tryMayBeSpent, failure.tryMayBeSpent());
    assertTrue(failure.getMessage().contains(words), failure.getMessage());
    assertEquals(1, requests.size());
    assertFalse(
        assertThrows(PaceException.class, () -> terminal.establish(transport, pad.can()))
            .tryMayBeSpent());
  }

  @ParameterizedTest
  @ValueSource(strings = {"pcsc", "apdu"})
  void aCutOrLostAnswerOpensNothingAndWarnsOfTheTry(String dialect) throws IOException {
    PinPad pad = pad(dialect, null);
    assertTrue(assertThrows(LinkLostException.class, () -> open(pad)).tryMayBeSpent());
    String status = dialect.equals("pcsc") ? "" : "9000";
    String whole = dialect.equals("pcsc") ? SUCCESS : APDU_SUCCESS;
    for (int end = 0; end < whole.length() - status.length(); end += 2) {
      answer = whole.substring(0, end) + status;
      assertTrue(assertThrows(MalformedResponseException.class, () -> open(pad)).tryMayBeSpent());
    }
  }

  @Test
  void theLastTryNeedsConsentEvenIfTheReaderHidesTheCounter() throws IOException {
    PinPad pad = pad("pcsc", SUCCESS);
    setAtAnswer = "63C1";
    assertThrows(PasswordSuspendedException.class, () -> open(pad));
    setAtAnswer = "6D00";
    assertThrows(CardRefusedException.class, () -> open(pad));
    assertEquals(List.of(), requests);

    SecureChannel outer = terminal.establish(transport, pad.pin(), options(GERMAN_CARD));
    assertThrows(
        CardRefusedException.class,
        () -> terminal.establish(outer, pad.pin(), options(GERMAN_CARD)));
    terminal.establish(outer, pad.pin(), options(FOREIGN_CARD).withLastTryAllowed(true));
    assertFalse(outer.isOpen());
    assertEquals(2, requests.size());
  }

  @Test
  void aSessionIsEndedBeforeTheNextAndWithABorrowedCard() throws IOException {
    PinPad pad = pad("pcsc", SUCCESS);
    open(pad);
    open(pad);
    transport.close();
    assertEquals(List.of("0205000300000000", "030000", "0205000300000000", "030000"), requests);
  }

  @ParameterizedTest
  @CsvSource({
    "pcsc, 000082000000000C04010202070400010200000004000000002C0203",
    "apdu, FF9A041018010082000000000C040102020704000102000000002C0203"
  })
  void aNewPinIsTypedOnTheReader(String dialect, String request) throws IOException {
    change(pad(dialect, dialect.equals("pcsc") ? SUCCESS : APDU_SUCCESS));
    assertEquals(request, requests.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "6400, false, timed out",
    "6401, false, cancelled",
    "6402, false, differ",
    "6403, false, length",
    "6A80, false, refused the new PIN",
    "6F00, true, may have been changed",
    "90, true, may have been changed"
  })
  void aFailedChangeSaysWhetherThePinHolds(String status, boolean mayBeChanged, String words)
      throws IOException {
    PinPad pad = pad("pcsc", SUCCESS);
    newPinAnswer = status;
    PaceException failure = assertThrows(PaceException.class, () -> change(pad));
    assertEquals(mayBeChanged, failure.pinMayBeChanged());
    assertTrue(failure.getMessage().contains(words), failure.getMessage());
  }

  @Test
  void aReaderThatTakesNoNewPinSaysSoBeforeTheOldOneIsTyped() throws IOException {
    features = "200442330020";
    PinPad pad = pad("pcsc", SUCCESS);
    assertFalse(pad.canChangePin());
    assertThrows(PaceException.class, () -> change(pad));
    assertEquals(List.of(), requests);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6E00", "9000", "0102039000", "3005A1030101009000"})
  void anOrdinaryReaderHasNone(String answerToTheQuestion) throws IOException {
    card.answers = command -> HEX.parseHex(answerToTheQuestion);
    assertTrue(transport.pinPad().isEmpty());
    card.controls = (code, data) -> HEX.parseHex("060442330006" + "20");
    assertTrue(transport.pinPad().isEmpty());
  }

  private SecureChannel open(PinPad pad) throws PaceException {
    return terminal.establish(transport, pad.pin(), options(FOREIGN_CARD));
  }

  private void change(PinPad pad) throws PaceException {
    new PinManager(terminal, options(FOREIGN_CARD)).change(transport, pad.pin(), pad.pin());
  }

  private static PaceOptions options(String cardAccess) throws PaceException {
    return PaceOptions.defaults().withCardAccess(CardAccess.parse(HEX.parseHex(cardAccess)));
  }

  private PinPad pad(String dialect, String firstAnswer) throws IOException {
    answer = firstAnswer;
    card.answers = command -> HEX.parseHex(toApdu(HEX.formatHex(command)));
    if (dialect.equals("pcsc")) {
      card.controls = (code, data) -> HEX.parseHex(toControl(code, HEX.formatHex(data)));
    }
    PinPad pad = transport.pinPad().orElseThrow();
    assertTrue(pad.supportsEid());
    return pad;
  }

  private String toControl(int code, String request) {
    if (code != EXECUTE_PACE && code != MODIFY_PIN) {
      return features;
    }
    return request.equals("010000") ? "000000000100E0" : record(request, code == MODIFY_PIN);
  }

  private String toApdu(String command) {
    if (command.startsWith("0022C1A4")) {
      return setAtAnswer;
    }
    return command.equals("FF9A040100")
        ? "300AA1030101FFA2030101FF9000"
        : record(command, command.startsWith("FF9A0410"));
  }

  private String record(String request, boolean newPin) {
    requests.add(request);
    if (answer == null) {
      throw new IllegalStateException("SCARD_E_READER_UNAVAILABLE");
    }
    return newPin ? newPinAnswer : answer;
  }

  private static Properties vectors() throws IOException {
    Path file =
        Path.of(System.getProperty("project.root"), "../shared/vectors/eac/reader-pace.properties");
    assumeTrue(Files.exists(file), "the published vectors are not at " + file);
    Properties vectors = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      vectors.load(text);
    }
    return vectors;
  }
}
