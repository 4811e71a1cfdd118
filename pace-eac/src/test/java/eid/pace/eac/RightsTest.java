package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.refused;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.eac.EacException.Reason;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RightsTest {
  private static final String TEMPLATE = "7F4C12060904007F0007030102025305";

  @ParameterizedTest
  @CsvSource({
    "AGE_VERIFICATION, 0000000001",
    "PSEUDONYM, 0000000004",
    "CAN_ALLOWED, 0000000010",
    "INSTALL_QUALIFIED_CERTIFICATE, 0000000080",
    "DOCUMENT_TYPE, 0000000100",
    "DATE_OF_BIRTH, 0000008000",
    "ADDRESS, 0001000000",
    "EMAIL_ADDRESS, 0020000000",
    "PSEUDONYMOUS_SIGNATURE, 0040000000",
    "WRITE_EMAIL_ADDRESS, 0100000000",
    "WRITE_ADDRESS, 2000000000"
  })
  void hasTheStandardsBits(Right right, String bits) throws EacException {
    assertEquals(TEMPLATE + bits, HEX.formatHex(Rights.of(right).encoded()));
    assertEquals(Set.of(right), Rights.parse(HEX.parseHex(TEMPLATE + bits)).toSet());
  }

  @Test
  void eachRightHasItsOwnBitAndWords() {
    int count = Right.values().length;
    assertEquals(count, Stream.of(Right.values()).map(Rights::of).distinct().count());
    assertEquals(count, Stream.of(Right.values()).map(Right::consentText).distinct().count());
  }

  @Test
  void dropsTheRoleAndShowsARightThatHasNoName() throws EacException {
    Rights rights = Rights.parse(HEX.parseHex(TEMPLATE + "C080001000"));
    assertEquals(
        List.of("Read your family name", "Use an unknown right (bit 31)"), rights.consentTexts());
    assertFalse(Rights.of(Right.FAMILY_NAME).containsAll(rights));
    assertEquals(
        TEMPLATE + "0080000000", HEX.formatHex(rights.without(Right.FAMILY_NAME).encoded()));
  }

  @Test
  void keepsTheTypesApart() {
    assertFalse(Rights.of(Right.AGE_VERIFICATION).contains(Right.FINGERPRINTS));
    assertFalse(Rights.of(Right.SIGNATURE).containsAll(Rights.of(Right.FINGERPRINTS)));
    assertThrows(IllegalArgumentException.class, () -> Rights.of(Right.SEX, Right.IRIS));
    assertThrows(IllegalArgumentException.class, () -> EidRequest.of(Right.FINGERPRINTS));
    refused(
        Reason.MALFORMED,
        "1 bytes, and not 5",
        () -> Rights.parse(HEX.parseHex("7F4C0E060904007F000703010202530101")));
  }

  @ParameterizedTest
  @CsvSource({"2026-12-31, 18, 20081231", "2028-02-29, 18, 20100228", "2028-02-29, 16, 20120229"})
  void asksForTheLatestBirthDateThatGivesTheAge(String today, int age, String latest) {
    byte[] questions = EidRequest.of().withMinimumAge(age).questionsAt(noonOf(today)).encoded();
    assertEquals(latest, new String(questions, 17, 8, US_ASCII));
  }

  @Test
  void refusesAnImpossibleQuestion() {
    assertThrows(IllegalArgumentException.class, () -> EidRequest.of().withMinimumAge(-1));
    for (String digits : List.of("", "276", "0276AB", "0276050315000000")) {
      assertThrows(IllegalArgumentException.class, () -> EidRequest.of().withCommunity(digits));
    }
  }
}
