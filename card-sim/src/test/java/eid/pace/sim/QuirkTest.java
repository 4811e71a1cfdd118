package eid.pace.sim;

import static eid.pace.sim.HandshakeStrictnessTest.SET_AT;
import static eid.pace.sim.HandshakeStrictnessTest.STEP_1;
import static eid.pace.sim.HandshakeStrictnessTest.WRONG_STEP_4;
import static eid.pace.sim.HandshakeStrictnessTest.runUpTo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.List;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.MRZInfo;
import org.jmrtd.protocol.PACEProtocol;
import org.jmrtd.protocol.PACEResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each quirk does what its description says. The CAM and PIN quirks are tested with their topic.
 */
class QuirkTest {
  private static final String PACE_INFO = "3012060A04007F0007020204020202010202010D";

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SAM_SLOT")
  void fitsEveryProfile(Quirk quirk) {
    for (Profile profile : Profile.values()) {
      Jmrtd terminal = new Jmrtd(SimulatedCard.builder(profile).quirk(quirk).build());
      terminal.raw(Jmrtd.SELECT_APPLICATION);
      assertEquals("9000", terminal.raw(Jmrtd.SELECT_APPLICATION));
    }
  }

  /** A script is a list of plain commands, each with a pattern for its response. */
  @ParameterizedTest
  @CsvSource({
    "SELECT_MF_6982, 00A4000C=6982 00A4000C023F00=6982 00A4020C02011C=9000",
    "SELECT_MF_6985, 00A4000C=6985 00A4000C023F00=6985",
    "SELECT_MF_6A81, 00A4000C=6A81 00A4000C023F00=6A81",
    "SELECT_MF_6A86, 00A4000C=6A86 00A4000C023F00=6A86",
    "SELECT_MF_6A87, 00A4000C=6A87 00A4000C023F00=6A87",
    "SELECT_MF_6D00, 00A4000C=6D00 00A4000C023F00=6D00",
    "SELECT_MF_ONLY_WITHOUT_ID, 00A4000C023F00=6A86 00B09C0001=6A82 00A4000C=9000 00B09C0001=319000",
    "SELECT_MF_ONLY_WITH_ID, 00A4000C=6700 00B09C0001=6A82 00A4000C023F00=9000 00B09C0001=319000",
    "STARTS_IN_APPLICATION, 00A4020C02011C=6A82 00A4000C=9000 00A4020C02011C=9000",
    "SELECT_MF_WITHOUT_ID_IGNORED, 00A4000C=9000 00B09C0001=6A82 00A4000C023F00=9000 00B09C0001=319000",
    "SELECT_MF_WITH_ID_IGNORED, 00A4000C023F00=9000 00B09C0001=6A82 00A4000C=9000 00B09C0001=319000",
    "CARD_ACCESS_WITHOUT_SHORT_ID, 00B09C0001=6A82 00B1001C0354010000=6A82 00A4020C02011C=9000 00B0000001=319000",
    "CARD_ACCESS_ONLY_BY_SHORT_ID, 00A4020C02011C=6A82 00B09C0001=319000",
    "CARD_ACCESS_MISSING, 00A4020C02011C=6A82 00B09C0001=6A82",
    "CARD_ACCESS_WITHOUT_PACE, 00B09C0000=31(?!.*04007F0007020204).*9000",
    "PLAIN_READ_6CXX, 00B09C0000=6C16 00B09C0016=3114" + PACE_INFO + "9000",
    "ALL_RESPONSES_61XX, 00B09C0000=6116 00C0000002=31146114 0CC0000014="
        + PACE_INFO
        + "9000 00C0000001=6D00",
    "CARD_ACCESS_OTHER_ENTRIES_FIRST, 00B09C0000=31.*300D060804007F0007020202.*"
        + PACE_INFO
        + "9000",
    "CARD_ACCESS_UNKNOWN_OIDS, 00B09C0000=31..30..0603883701.*04007F00070202040902.*"
        + PACE_INFO
        + "9000",
    "CARD_ACCESS_ENTRY_WITHOUT_PARAMETER_ID, 00B09C0000=3125300F060A04007F00070202040204020102"
        + PACE_INFO
        + "9000",
    "CARD_ACCESS_ZERO_PADDED, 00B09C00000000=3114" + PACE_INFO + "0{2004}9000",
    "CARD_ACCESS_TRAILING_JUNK, 00B09C0000=3114" + PACE_INFO + "3082.{72}9000",
    "CARD_ACCESS_WRAPPED_IN_53, 00B09C0000=53163114" + PACE_INFO + "9000",
    "PARAMETER_ID_REQUIRED, "
        + SET_AT
        + "=6A87 0022C1A412800A04007F0007020204020283010284010D=9000",
    "REFUSES_LE_ON_SELECT, 00A4020C02011C00=6700 00A4020C02011C=9000",
    "REFUSES_LE_ON_SET_AT, " + SET_AT + "00=6700 " + SET_AT + "=9000",
    "ABANDONED_CHAIN_6883, "
        + SET_AT
        + "=6883 "
        + SET_AT
        + "=9000 "
        + STEP_1
        + "=7C.* 00A4000C=6883 00A4000C=9000",
    "GARBLED_NONCE_RESPONSE, " + SET_AT + "=9000 " + STEP_1 + "=02007C128010.{28}9000",
    "ONLY_BAC, 00B09C0000=6A82 " + Jmrtd.SELECT_APPLICATION + "=9000 0084000008=.{16}9000",
    "END_OF_FILE_6282, 00B09C0001=319000 00B09C1401=019000 00B09C1501=0D6282",
    "ONE_BYTE_READS, 00B09C0000=319000",
    "CARD_ACCESS_AS_SEQUENCE, 00B09C0000=3014" + PACE_INFO + "9000",
    "NO_ACCESS_CONTROL, 00B09C0000=6A82 "
        + Jmrtd.SELECT_APPLICATION
        + "=9000 0084000008=6D00 00B0810001=619000",
    "RESET_AFTER_SET_AT, " + SET_AT + "=9000 " + STEP_1 + "=6985",
    "DATA_IN_SET_AT_ANSWER, " + SET_AT + "=7C009000",
    "TOKEN_6CXX, " + WRONG_STEP_4 + "=6C0C " + WRONG_STEP_4 + "=6C0C",
    "SAM_SLOT, 00A4000C=6A82 " + Jmrtd.SELECT_APPLICATION + "=6A82 00B09C0000=6D00"
  })
  void answersPlainCommands(Quirk quirk, String script) {
    Jmrtd terminal = Jmrtd.with(quirk);
    // Twice, because a reset brings the quirk back.
    for (int run = 0; run < 2; run++) {
      for (String line : script.split(" ")) {
        String response = terminal.raw(line.split("=")[0]);
        assertTrue(response.matches(line.split("=")[1]), line + " got " + response);
      }
      terminal.card.reset();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "NONCE_32_BYTES, 13, 32, .*", "NONCE_ABOVE_ORDER, 12, 32, FFFFFFFFFF.*",
        "NONCE_ABOVE_ORDER, 8, 32, FFFFFFFFFF.*",
    "NONCE_ABOVE_ORDER, 0, 32, FFFFFFFFFF.*", "LEADING_ZERO_IN_NONCE, 13, 16, 00.*",
        "NONCE_16_BYTES_WITH_3DES, 13, 16, .*"
  })
  void sendsTheNonce(Quirk quirk, int id, int length, String pattern) throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_128, id)
                .quirk(quirk)
                .build());
    byte[] nonce = terminal.paceWithCan().getMappingResult().getPICCNonce();
    assertEquals(length, nonce.length);
    assertTrue(Jmrtd.HEX.formatHex(nonce).matches(pattern));
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({
    "LEADING_ZERO_IN_X, 13, 7C438.410400.*",
    "LEADING_ZERO_IN_Y, 13, 7C438.4104.{64}00.*",
    "LEADING_ZERO_IN_X, 0, 7C81818.7F.*"
  })
  void forcesALeadingZeroInBothKeys(Quirk quirk, int id, String pattern) throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_128, id)
                .quirk(quirk)
                .seed(1)
                .build());
    terminal.paceWithCan();
    assertTrue(terminal.responses.get(2).matches(pattern), terminal.responses.get(2));
    assertTrue(terminal.responses.get(3).matches(pattern), terminal.responses.get(3));
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({"13, ECDH", "0, DH"})
  void forcesALeadingZeroInTheSharedSecret(int id, String agreement) throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder()
                .suite(Mapping.GENERIC, Cipher.AES_128, id)
                .quirk(Quirk.LEADING_ZERO_IN_SHARED_SECRET)
                .build());
    PACEResult result = terminal.paceWithCan();
    byte[] secret =
        new PACEProtocol(null, null, 256, 256, true)
            .doPACEStep3KeyAgreement(
                agreement, result.getPCDKeyPair().getPrivate(), result.getPICCPublicKey());
    assertEquals(0, secret[0]);
    terminal.assertReadsDg1();
  }

  @Test
  void assumesItsFirstParameters() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.FIRST_PARAMETERS_ASSUMED);
    String oid = SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128;
    PACEKeySpec can = PACEKeySpec.createCANKey("123456");
    assertThrows(
        CardServiceException.class,
        () -> terminal.pace(can, oid, PACEInfo.toParameterSpec(13), null, null));
    terminal.pace(can, oid, PACEInfo.toParameterSpec(8), null, null);
    terminal.pace(can, oid, PACEInfo.toParameterSpec(13), BigInteger.valueOf(13), null);
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({"WRONG_TOKEN_6300, 6300", "WRONG_TOKEN_63CX, 63C2", "WRONG_TOKEN_6A80, 6A80"})
  void rejectsAWrongToken(Quirk quirk, String status) {
    Jmrtd terminal = Jmrtd.with(quirk);
    runUpTo(terminal, 4);
    assertEquals(status, terminal.raw(WRONG_STEP_4));
    assertThrows(CardServiceException.class, () -> terminal.paceWithPin("000000"));
    assertEquals(status, terminal.lastResponse());
    assertEquals(2, terminal.card.pinTriesLeft());
  }

  @ParameterizedTest
  @CsvSource({
    "ONLY_BRAINPOOL_P320, 2.2, 14, 1086000055",
    "ONLY_IM_P521, 4.4, 18, 108600008B7C8188838185",
    "ONLY_DH_2048_3DES, 1.1, 2, 108600000001",
    "NONCE_16_BYTES_WITH_3DES, 2.1, 13, 1086000045"
  })
  void offersOnlyOneSuite(Quirk quirk, String arcs, int id, String startOfStep3) throws Exception {
    Jmrtd terminal = Jmrtd.with(quirk);
    assertEquals(
        List.of(new PACEInfo(SecurityInfo.ID_PACE + "." + arcs, 2, id)), terminal.offers());
    terminal.paceWithCan();
    assertTrue(terminal.commands.get(3).startsWith(startOfStep3));
    terminal.assertReadsDg1();
  }

  @Test
  void dropsBac() {
    Jmrtd terminal =
        new Jmrtd(SimulatedCard.builder(Profile.PASSPORT_CAM).quirk(Quirk.NO_BAC).build());
    terminal.raw(Jmrtd.SELECT_APPLICATION);
    assertEquals("6D00", terminal.raw("0084000008"));
  }

  @ParameterizedTest
  @CsvSource({
    "SHORT_DOCUMENT_NUMBER, ZX4K71<<<, ZX4K71<<<",
    "LONG_DOCUMENT_NUMBER, ZX4K71M05R38, ZX4K71M05R38",
    "LONG_DOCUMENT_NUMBER_FILLER_COUNTED, ZX4K71M05R38, ZX4K71M05<R38"
  })
  void makesItsKeyFromTheWholeNumber(Quirk quirk, String number, String checkedText)
      throws Exception {
    Jmrtd terminal = Jmrtd.with(quirk);
    char digit = MRZInfo.checkDigit(checkedText);
    assertEquals(number.equals(checkedText), digit == MRZInfo.checkDigit(number));
    assertTrue(terminal.card.mrz().replace("05<R", "05R").contains(number + digit));
    String information =
        number
            + digit
            + "870314"
            + MRZInfo.checkDigit("870314")
            + "350926"
            + MRZInfo.checkDigit("350926");
    terminal.pace(
        new PACEKeySpec(
            MessageDigest.getInstance("SHA-1").digest(Der.ascii(information)), (byte) 1));
    terminal.assertReadsDg1();
  }

  @ParameterizedTest
  @CsvSource({
    "READ_LIMIT_192_6700, 192, 6700", "READ_LIMIT_192_6B00, 192, 6B00",
        "READ_LIMIT_192_6CXX, 192, 6CC0",
    "READ_LIMIT_160_6700, 160, 6700", "READ_LIMIT_160_6B00, 160, 6B00",
        "READ_LIMIT_160_6CXX, 160, 6CA0"
  })
  void limitsProtectedReads(Quirk quirk, int limit, String refusal) throws Exception {
    Jmrtd terminal = inApplication(quirk);
    assertEquals(refusal, terminal.secure(String.format("00B08100%02X", limit + 1)));
    assertEquals(dg1(terminal) + "9000", terminal.secure(String.format("00B08100%02X", limit)));
  }

  /** The script runs in the application, with a DG2 of 40,000 zeros. DG1 has 93 bytes. */
  @ParameterizedTest
  @CsvSource({
    "FILE_SHORTER_THAN_CLAIMED, 00B08B0004=6B82018C9000 00B0012B10=..9000 00B0012C10=6B00",
    "READ_LIMIT_160_6C0E, 00B08100DF=.{186}9000 00B08200A1=6C0E 00B08200A0=0{320}9000",
    "READ_ACROSS_32767_6700, 00B0820001=009000 00B07FF010=0{32}9000 00B07FF011=6700",
    "READ_ACROSS_32767_6B00, 00B0820001=009000 00B07FFF02=6B00 00B100000454027FFF04=530200009000",
    "READ_PAST_END_6700, 00B081005E=6700 00B081005D=.{186}9000",
    "READ_PAST_END_6B00, 00B0815C02=6B00 00B0815C01=..9000",
    "BARE_READ_LIMIT_160, 00A4020C020105=6A82 00B08200A0=0{320}9000",
    "BARE_READ_PAST_END, 00A4020C020105=6A82 00B081005D=.{186}9000",
    "BUFFER_32K_ANNOUNCED, 00B08200007000=0{57344}9000 00A4000C=9000 00B0810000=47039401407F66080202040002027FFF9000",
    "BUFFER_2K_ANNOUNCED, 00B082000007E8=6700 00B082000007DF=0{4030}9000 00A4000C=9000 00B0810000=.*020208009000",
    "READS_CUT_AT_1000, 00B08200000800=0{2000}9000",
    "FILES_ONLY_BY_SHORT_ID, 00A4020C020101=6A80 00B0810001=619000",
    "FILES_WITHOUT_SHORT_ID, 00B0810001=6A82 00A4020C020101=9000 00B0000001=619000"
  })
  void answersProtectedCommands(Quirk quirk, String script) throws Exception {
    Jmrtd terminal =
        new Jmrtd(SimulatedCard.builder().quirk(quirk).file(0x0102, new byte[40_000]).build());
    terminal.paceWithCan();
    terminal.expect(Jmrtd.SELECT_APPLICATION + "=9000 " + script);
  }

  @Test
  void servesCardSecurityOnlyByShortId() throws Exception {
    Jmrtd terminal =
        new Jmrtd(
            SimulatedCard.builder(Profile.PASSPORT_CAM)
                .quirk(Quirk.CARD_SECURITY_ONLY_BY_SHORT_ID)
                .build());
    terminal.pace(
        PACEKeySpec.createCANKey("123456"),
        new PACEInfo(SecurityInfo.ID_PACE_ECDH_GM_AES_CBC_CMAC_128, 2, 13),
        null);
    terminal.expect("00A4020C02011D=6A80 00B09D0001=309000 00A4020C02011C=9000");
  }

  @ParameterizedTest
  @CsvSource({"LINK_OF_253_BYTES, 248, FB", "READER_STOPS_AT_261_BYTES, 255, 00"})
  void aNarrowReaderFailsOnWhatItCannotCarry(Quirk quirk, int data, String le) throws Exception {
    SimulatedCard card =
        SimulatedCard.builder().quirk(quirk).quirk(Quirk.CARD_ACCESS_ZERO_PADDED).build();
    byte[] longest = new CommandAPDU(0, 0xA4, 4, 0x0C, new byte[data]).getBytes();
    assertEquals(0x6A82, Apdus.status(card.transceive(longest)));
    assertEquals(0x9000, Apdus.status(card.transceive(Der.hex("00B09C00" + le))));
    byte[] longer = new CommandAPDU(0, 0xA4, 4, 0x0C, new byte[data + 1]).getBytes();
    assertThrows(IOException.class, () -> card.transceive(longer));
    String tooMuch = le.equals("00") ? "000101" : "FC";
    assertThrows(UncheckedIOException.class, () -> card.transmit(Der.hex("00B09C00" + tooMuch)));
    assertEquals(0x6986, Apdus.status(card.transceive(Der.hex("00B0000001"))));
  }

  @Test
  void endsOrShortensProtectedReads() throws Exception {
    Jmrtd warning = inApplication(Quirk.END_OF_FILE_6282);
    assertEquals(dg1(warning) + "6282", warning.secure("00B08100DF"));
    Jmrtd brief = inApplication(Quirk.SHORT_READS);
    assertEquals(dg1(brief).substring(0, 100) + "9000", brief.secure("00B08100DF"));
  }

  @Test
  void handsAProtectedResponseOverInParts() throws Exception {
    Jmrtd terminal = Jmrtd.with(Quirk.RESPONSES_IN_PARTS_61XX);
    terminal.collectsParts = true;
    terminal.paceWithCan();
    terminal.responses.clear();
    terminal.assertReadsDg1();
    assertEquals(
        List.of(16, 50, 50, 19),
        terminal.responses.stream().map(response -> response.length() / 2).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "BARE_ERROR_UNDER_SM, 00A4020C020105, 6A82",
    "BARE_9000_UNDER_SM, 00B0810004, 9000",
    "SESSION_LOST_6988, 00B0810004, 6988",
    "BARE_READ_LIMIT_160, 00B08200A1, 6700",
    "EXTENDED_LENGTH_ENDS_CHANNEL, 00B08200000800, 6700",
    "BARE_READ_PAST_END, 00B081005E, 6B00"
  })
  void losesTheSessionWithABareStatus(Quirk quirk, String command, String status) throws Exception {
    Jmrtd terminal = inApplication(quirk);
    String wrapped = terminal.wrap(command);
    assertEquals(status, terminal.raw(wrapped));
    assertEquals("6988", terminal.raw(terminal.wrap(Jmrtd.SELECT_APPLICATION)));
  }

  private static Jmrtd inApplication(Quirk quirk) throws Exception {
    Jmrtd terminal = Jmrtd.with(quirk);
    terminal.paceWithCan();
    assertEquals("9000", terminal.secure(Jmrtd.SELECT_APPLICATION));
    return terminal;
  }

  private static String dg1(Jmrtd terminal) {
    return Jmrtd.HEX.formatHex(terminal.card.file(0x0101));
  }
}
