package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Simulated.SHOP;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.Password;
import eid.pace.document.Verdict;
import eid.pace.eac.EidValue.Status;
import eid.pace.sim.Cipher;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads that succeed, against the simulator. */
class EidReaderTest {
  private static final EidRequest NAME = EidRequest.of(Right.FAMILY_NAME);

  private static EidReader reader;

  private final SimulatedCard.Builder card = SimulatedCard.builder(Profile.EID_CARD);

  @BeforeAll
  static void loadCredentials() throws IOException {
    reader = Simulated.reader(SHOP);
  }

  private static void assertReadsName(EidResult result) {
    assertEquals(Verdict.GENUINE, result.verdict(), result.verification().checks().toString());
    assertEquals("QUILLFEATHER", result.familyName().get());
  }

  @Test
  void givesTypedValuesAndSaysWhyOneIsMissing() throws IOException {
    Simulated link = new Simulated(card);
    EidResult result =
        link.read(
            reader,
            EidRequest.of(Right.FAMILY_NAME, Right.DATE_OF_BIRTH, Right.ADDRESS, Right.SEX));
    assertReadsName(result);
    assertEquals(1987, result.dateOfBirth().get().year());
    assertEquals("M\u00DCHLENWEG 7", result.addresses().get().get(0).street());
    assertEquals(Status.ABSENT, result.sex().status());
    assertEquals(Status.NOT_REQUESTED, result.givenNames().status());
    assertEquals(Status.NOT_REQUESTED, result.ageReached().status());
    assertTrue(result.documentValid().get());
    assertEquals(1, link.handshakes());
    assertFalse(
        result.toString().contains("QUILL") || result.familyName().toString().contains("QUILL"));
  }

  @ParameterizedTest
  @CsvSource({
    "2030-03-14, 43, 0999, true, true, true",
    "2030-03-13, 43, 099901020300, false, true, true",
    "2035-09-26, 0, 099902, true, true, false",
    "2035-09-27, 49, 0276, false, false, false"
  })
  void answersTheThreeQuestions(
      String day, int age, String community, boolean reached, boolean valid, boolean lives)
      throws IOException {
    EidResult result =
        new Simulated(card)
            .read(
                reader.withTime(noonOf(day)),
                EidRequest.of().withMinimumAge(age).withCommunity(community));
    assertEquals(Verdict.GENUINE, result.verdict());
    assertEquals(reached, result.ageReached().get());
    assertEquals(valid, result.documentValid().get());
    assertEquals(lives, result.livesInCommunity().get());
  }

  @Test
  void aPseudonymBelongsToOneCard() throws IOException {
    EidRequest request = EidRequest.of(Right.PSEUDONYM);
    Simulated link = new Simulated(card);
    EidResult first = link.read(reader, request);
    assertArrayEquals(first.pseudonym().get(), link.read(reader, request).pseudonym().get());
    String pseudonym = HEX.formatHex(first.pseudonym().get());
    assertNotEquals(pseudonym, HEX.formatHex(first.revocationId().get()));
    Simulated other = new Simulated(card.quirk(Quirk.LONG_DOCUMENT_NUMBER));
    assertNotEquals(pseudonym, HEX.formatHex(other.read(reader, request).pseudonym().get()));
  }

  @Test
  void readsWithTheCan() throws IOException {
    Simulated link = new Simulated(card.quirk(Quirk.PIN_BLOCKED));
    EidResult result = reader.read(link, Password.can(link.card.can()), NAME);
    assertReadsName(result);
    assertEquals(Rights.of(Right.FAMILY_NAME, Right.CAN_ALLOWED), result.grantedRights());
  }

  @Test
  void sendsALinkOnlyWhileTheCardLacksIt() throws IOException {
    Simulated link = new Simulated(card.certificateAuthorities("UTCVCASIM00001", null));
    EidReader withRsa = Simulated.reader(SHOP.withRsa());
    assertReadsName(link.read(withRsa, NAME));
    assertEquals(4, link.count("0C2A00BE"));
    assertReadsName(link.read(withRsa, NAME));
    assertReadsName(link.read(reader, NAME));
    assertEquals(4 + 2 + 2, link.count("0C2A00BE"));
  }

  @ParameterizedTest
  @CsvSource({
    "GENERIC, 0, TRIPLE_DES, 0",
    "INTEGRATED, 12, AES_192, 2",
    "GENERIC, 2, AES_256, 18",
    "CHIP_AUTHENTICATION, 13, AES_128, 13"
  })
  void paceAndChipAuthenticationMayDiffer(
      Mapping mapping, int paceGroup, Cipher cipher, int chipGroup) throws IOException {
    card.suite(mapping, Cipher.AES_128, paceGroup).chipAuthentication(cipher, chipGroup);
    assertReadsName(new Simulated(card).read(reader, NAME));
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "LEADING_ZERO_IN_X",
        "STARTS_IN_APPLICATION",
        "ALL_RESPONSES_61XX",
        "CARD_ACCESS_ZERO_PADDED",
        "CARD_ACCESS_TRAILING_JUNK",
        "CARD_ACCESS_WRAPPED_IN_53",
        "CARD_ACCESS_AS_SEQUENCE",
        "CARD_ACCESS_UNKNOWN_OIDS",
        "END_OF_FILE_6282",
        "READ_LIMIT_160_6700",
        "READ_LIMIT_192_6CXX",
        "READ_PAST_END_6700",
        "SHORT_READS",
        "FILES_ONLY_BY_SHORT_ID",
        "PIN_TWO_TRIES_LEFT"
      })
  void copesWith(Quirk quirk) throws IOException {
    assertReadsName(new Simulated(card.quirk(quirk).seed(1)).read(reader, NAME));
  }

  @Test
  void readsALongGroupAndACompressedOne() throws IOException {
    byte[] image = new byte[3000];
    new Random(1).nextBytes(image);
    card.eidGroup(14, encode(0x6E, encode(0x04, image)))
        .eidGroup(
            19, encode(0x73, DataGroupsTest.compressed(encode(0x0C, "PERMIT".getBytes(UTF_8)))));
    EidResult result =
        new Simulated(card)
            .read(reader, EidRequest.of(Right.WRITTEN_SIGNATURE, Right.RESIDENCE_PERMIT_1));
    assertArrayEquals(image, result.writtenSignature().get());
    assertEquals("PERMIT", result.residencePermit1().get());
  }

  @ParameterizedTest
  @EnumSource(names = {"FILES_WITHOUT_SHORT_ID", "FILES_ONLY_BY_SHORT_ID"})
  void tellsAnAbsentGroupWithOneWayToTheFiles(Quirk quirk) throws IOException {
    EidResult result =
        new Simulated(card.quirk(quirk)).read(reader, EidRequest.of(Right.SEX, Right.ADDRESS));
    assertEquals(Verdict.GENUINE, result.verdict(), result.verification().checks().toString());
    assertEquals(Status.ABSENT, result.sex().status());
    assertEquals(Status.PRESENT, result.addresses().status());
  }
}
