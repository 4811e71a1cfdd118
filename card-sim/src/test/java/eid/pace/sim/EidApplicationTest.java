package eid.pace.sim;

import static eid.pace.sim.Jmrtd.HEX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.security.interfaces.ECPublicKey;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import org.jmrtd.Util;
import org.jmrtd.protocol.AESSecureMessagingWrapper;
import org.jmrtd.protocol.PACEResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of steps, the rights and the date of the eID card, command by command. */
class EidApplicationTest {
  private static final String SELECT_EID = "00A4040C09E80704007F00070302";
  private static final String READ_CARD_SECURITY = "00B09D0001";
  private static final String READ_FAMILY_NAME = "00B0850000";
  private static final String SET_CHIP_KEY = "002241A40F800A04007F000702020302028401C3";
  private static final String SET_IDENTIFICATION_KEY = "002241A40F800A04007F000702020502038401";
  private static final String ASK = "802080000B060904007F0007030104";

  /** Age, pseudonym, DG5 and DG11. */
  private static final String RIGHTS = "0000041005";

  private static final TestTerminal SHOP = TestTerminal.forEid();

  /** With the private key 1, the shared secret is the x-coordinate of the chip's key. */
  private static final byte[] EPHEMERAL_KEY = CvHolder.CURVE.generator;

  private final SimulatedCard card = SimulatedCard.create(Profile.EID_CARD);
  private final Jmrtd link = new Jmrtd(card);
  private byte[] chipId;

  static String command(String header, byte[] data) {
    byte[] bytes = HEX.parseHex(header);
    int expected = bytes[1] == Apdus.GENERAL_AUTHENTICATE ? 256 : 0;
    return HEX.formatHex(
        new CommandAPDU(bytes[0], bytes[1], bytes[2], bytes[3], data, expected).getBytes());
  }

  @Test
  void eachStepOpensOnlyTheNext() throws Exception {
    pace(RIGHTS, false);
    link.expect(READ_CARD_SECURITY + "=6982 " + SET_CHIP_KEY + "=6982 008200000100=6985");
    assertEquals("9000", authenticateTerminal(SHOP, Der.bytes()));
    link.expect(READ_CARD_SECURITY + "=309000 0084000008=6982 " + SELECT_EID + "=9000");
    link.expect(
        READ_FAMILY_NAME + "=6982 " + ASK + "02=6982 " + SET_IDENTIFICATION_KEY + "01=6982");
    link.expect(SET_CHIP_KEY + "=9000");
    assertEquals("6A80", sendKey(0x80, CvHolder.CURVE.publicKey(BigInteger.TWO)));
    authenticateChip();
    link.expect(READ_FAMILY_NAME + "=650E0C0C5155.*9000 " + SET_CHIP_KEY + "=6982");
    link.expect("00B0840000=6982 00B08B0000=6A82 " + ASK + "02=6A88 " + ASK + "03=6982");

    pace(RIGHTS, false);
    link.expect(READ_FAMILY_NAME + "=6982");
  }

  @Test
  void withoutAChatThereIsNoTerminalAuthentication() throws Exception {
    link.paceWithPin(card.pin());
    assertEquals("6982", sendCertificate(SHOP.certificates().get(2)));
  }

  @Test
  void grantsOnlyWhatTheChainHasToo() throws Exception {
    pace(RIGHTS, false);
    authenticateTerminal(SHOP.withRights(0x0900), Der.bytes());
    authenticateChip();
    link.expect(READ_FAMILY_NAME + "=6982 00B0840000=6982 " + SET_IDENTIFICATION_KEY + "02=6982");
  }

  @Test
  void theCanNeedsItsRightInTheChatAndInTheChain() throws Exception {
    assertThrows(CardServiceException.class, () -> pace(RIGHTS, true));
    assertEquals("6A80", link.lastResponse());
    pace("0000001010", true);
    assertEquals("6982", authenticateTerminal(SHOP.withRights(0x1000), Der.bytes()));
    assertEquals("9000", authenticateTerminal(SHOP, Der.bytes()));
  }

  @Test
  void refusesAChainThatIsReorderedOrForged() throws Exception {
    pace(RIGHTS, false);
    List<byte[]> chain = SHOP.certificates();
    assertEquals("6A88", sendCertificate(chain.get(3)));
    assertEquals("6985", link.secure(command("002A00BE", contents(chain.get(2)))));
    byte[] forged = chain.get(2).clone();
    forged[forged.length - 1] ^= 1;
    assertEquals("6300", sendCertificate(forged));
    assertEquals("6A88", sendCertificate(chain.get(3)));

    assertEquals("9000", sendCertificate(chain.get(2)));
    pace(RIGHTS, false);
    assertEquals("6A88", sendCertificate(chain.get(3)));
  }

  @Test
  void refusesASignatureForAnotherChannel() throws Exception {
    pace(RIGHTS, false);
    chipId[0] ^= 1;
    assertEquals("6300", authenticateTerminal(SHOP, Der.bytes()));
    link.expect(READ_CARD_SECURITY + "=6982");
  }

  @Test
  void itsDateOnlyMovesOnAndTheLastDayCounts() throws Exception {
    LocalDate day = LocalDate.of(2031, 10, 9);
    pace(RIGHTS, false);
    assertEquals("9000", authenticateTerminal(SHOP.withValidity(day, day), Der.bytes()));
    card.reset();
    pace(RIGHTS, false);
    sendCertificate(SHOP.certificates().get(2));
    LocalDate before = day.minusDays(1);
    assertEquals("6984", sendCertificate(SHOP.withValidity(before, before).certificates().get(3)));
    assertEquals("9000", authenticateTerminal(SHOP.withValidity(before, day), Der.bytes()));
    assertEquals(day, card.date());
  }

  @ParameterizedTest
  @CsvSource({
    "1, 3139383730333134, 9000",
    "1, 3139383730333133, 6300",
    "1, 31393837, 6A80",
    "2, 3230333530393236, 9000",
    "2, 3230333530393237, 6300",
    "3, 099901, 9000",
    "3, 099902, 6300",
    "3, 0999010203000400, 6300"
  })
  void answersWhatWasCommitted(int kind, String value, String status) throws Exception {
    pace("0000000003", false);
    byte[] question =
        Der.object(0x73, Der.bsiOid(3, 1, 4, kind), Der.object(0x53, HEX.parseHex(value)));
    assertEquals("9000", authenticateTerminal(SHOP, Der.object(0x67, question)));
    authenticateChip();
    assertEquals(status, link.secure(ASK + "0" + kind));
  }

  @Test
  void identifiesItselfOnlyInTheCertifiedSector() throws Exception {
    pace(RIGHTS, false);
    authenticateTerminal(SHOP, Der.bytes());
    authenticateChip();
    byte[] sector = contents(SHOP.sectorKey());
    link.expect(SET_IDENTIFICATION_KEY + "02=9000");
    assertTrue(sendKey(0xA0, sector).matches("7C228120.{64}9000"));
    link.expect(SET_IDENTIFICATION_KEY + "02=9000");
    assertEquals("6300", sendKey(0xA2, sector));
    link.expect(SET_IDENTIFICATION_KEY + "02=9000");
    assertEquals(
        "6300",
        sendKey(0xA0, Der.join(EidFiles.IDENTIFICATION, CvHolder.withCurve(EPHEMERAL_KEY))));
  }

  @Test
  void theOldGermanProfileStillHasNoneOfIt() throws Exception {
    Jmrtd old = new Jmrtd(SimulatedCard.create(Profile.GERMAN_EID));
    old.paceWithCan();
    old.expect(SELECT_EID + "=6A82 002281B603830141=6A86 002A00BE0100=6D00 0084000008=6D00");
    assertEquals("6E00", old.raw(ASK + "01"));
  }

  /** JMRTD sends no CHAT, so it is slipped into MSE:Set AT. */
  private void pace(String rights, boolean withCan) throws Exception {
    String chat = "7F4C12060904007F0007030102025305" + rights;
    link.tamper =
        sent ->
            sent.startsWith("0022C1A4")
                ? command("0022C1A4", HEX.parseHex(sent.substring(10) + chat))
                : sent;
    PACEResult result = withCan ? link.paceWithCan() : link.paceWithPin(card.pin());
    chipId = Der.unsigned(((ECPublicKey) result.getPICCPublicKey()).getW().getAffineX(), 32);
  }

  private String sendCertificate(byte[] certificate) {
    String text = HEX.formatHex(certificate);
    int issuer = text.indexOf("5F29010042") / 2 + 6;
    byte[] name = Arrays.copyOfRange(certificate, issuer, issuer + certificate[issuer - 1]);
    String status = link.secure(command("002281B6", Der.object(0x83, name)));
    return status.equals("9000") ? link.secure(command("002A00BE", contents(certificate))) : status;
  }

  private String authenticateTerminal(TestTerminal terminal, byte[] questions) {
    terminal
        .certificates()
        .subList(2, 4)
        .forEach(next -> assertEquals("9000", sendCertificate(next)));
    byte[] compressed = Arrays.copyOfRange(EPHEMERAL_KEY, 1, 33);
    byte[] template =
        Der.join(
            Der.object(0x80, Der.hex("04007F00070202020203")),
            Der.object(0x83, Der.ascii(terminal.terminal().name)),
            questions,
            Der.object(0x91, compressed));
    assertEquals("9000", link.secure(command("002281A4", template)));
    byte[] challenge = Arrays.copyOf(HEX.parseHex(link.secure("0084000008")), 8);
    byte[] signature = terminal.terminal().sign(Der.join(chipId, challenge, compressed, questions));
    return link.secure(command("00820000", signature));
  }

  private void authenticateChip() throws Exception {
    link.expect(SET_CHIP_KEY + "=9000");
    byte[] nonce = Arrays.copyOfRange(HEX.parseHex(sendKey(0x80, EPHEMERAL_KEY)), 4, 12);
    byte[] chipKey = FixedKey.of(CvHolder.CURVE, "original agreement").publicKey;
    byte[] secret = Der.join(Arrays.copyOfRange(chipKey, 1, 33), nonce);
    link.wrapper =
        new AESSecureMessagingWrapper(
            Util.deriveKey(secret, "AES", 128, Util.ENC_MODE),
            Util.deriveKey(secret, "AES", 128, Util.MAC_MODE),
            256,
            true,
            0);
    link.expect(SELECT_EID + "=9000");
  }

  private String sendKey(int tag, byte[] key) {
    return link.secure(command("00860000", Der.object(0x7C, Der.object(tag, key))));
  }

  /** The value of an object with a tag of two bytes and a length of two or three. */
  private static byte[] contents(byte[] object) {
    return Arrays.copyOfRange(object, 3 + (object[2] & 0x7F), object.length);
  }
}
