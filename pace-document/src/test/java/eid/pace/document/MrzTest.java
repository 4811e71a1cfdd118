package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Properties;
import org.jmrtd.lds.icao.MRZInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MrzTest {
  private static final Date NOW = Date.from(Instant.parse("2026-08-01T12:00:00Z"));

  @ParameterizedTest
  @CsvSource({
    "IDUTOAB12345670FIRST<<<<<<<<<<8703145F3509261D<<SECOND<<<<<0VAN<OAK<<ADA<BEA<<<<<<<<<<<<<<,"
        + "TD1|ID|UTO|AB1234567|VAN OAK|ADA BEA|D|F|870314|350926|FIRST SECOND",
    "I<UTOAB1234567<8905<MORE<<<<<<8703145M3509261UTO<<<<<<<<<<<0OAK<<<<<<<<<<<<<<<<<<<<<<<<<<<,"
        + "TD1|I|UTO|AB1234567890|OAK||UTO|M|870314|350926|MORE",
    "I<UTOOAK<<ADA<<<<<<<<<<<<<<<<<<<<<<<AB1234567<UTO87<<<<5<3509261895<<<<0,"
        + "TD2|I|UTO|AB123456789|OAK|ADA|UTO||87<<<<|350926|",
    "P<D<<OAK<<ADA<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<AB12<<<<<0D<<8703145F35092611234567890123400,"
        + "TD3|P|D|AB12|OAK|ADA|D|F|870314|350926|12345678901234"
  })
  void splitsEachFormatEvenWithWrongCheckDigits(String text, String fields) throws IOException {
    Mrz mrz = mrz(text);
    assertEquals(
        fields,
        String.join(
            "|",
            mrz.format(),
            mrz.code(),
            mrz.issuer(),
            mrz.number(),
            mrz.surname(),
            mrz.givenNames(),
            mrz.nationality(),
            mrz.sex(),
            mrz.rawBirthDate(),
            mrz.rawExpiryDate(),
            mrz.optionalData()));
    assertEquals(text, String.join("", mrz.lines()));
  }

  @ParameterizedTest
  @CsvSource({
    "870314, 350926, 1987-03-14, 2035-09-26",
    "260801, 310801, 2026-08-01, 2031-08-01",
    "260901, 310801, 1926-09-01, 2031-08-01",
    "200101, 990101, 1920-01-01, 1999-01-01",
    "000229, 800101, 2000-02-29, 2080-01-01",
    "87<<<<, 350926, 1987-XX-XX, 2035-09-26",
    "8703XX, 350926, 1987-03-XX, 2035-09-26",
    "870000, 350926, 1987-XX-XX, 2035-09-26",
    "<<0314, <<<<<<, XXXX-03-14, XXXX-XX-XX",
    "870229, 351326, 1987-02-XX, 2035-XX-26",
    "-1-1-1, +1+1+1, XXXX-XX-XX, XXXX-XX-XX"
  })
  void givesDatesTheirCentury(String birth, String expiry, String born, String expires)
      throws IOException {
    Mrz mrz = mrz(Lds.PASSPORT.replace("8703145F350926", birth + "5F" + expiry));
    assertEquals(born, mrz.birthDate().toString());
    assertEquals(expires, mrz.expiryDate().toString());
    assertEquals(!born.contains("X"), mrz.birthDate().isComplete());
  }

  @ParameterizedTest
  @CsvSource({
    "44, number composite",
    "57, birthDate composite",
    "65, expiryDate composite",
    "72, optionalData composite",
    "87, composite"
  })
  void namesEachFieldWithAWrongCheckDigit(int position, String fields) throws IOException {
    assertEquals(List.of(), mrz(Lds.PASSPORT).wrongCheckDigits());
    StringBuilder changed = new StringBuilder(Lds.PASSPORT);
    changed.setCharAt(position, '1');
    assertEquals(fields, String.join(" ", mrz(changed.toString()).wrongCheckDigits()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "td1",
        "td1_bad_composite",
        "td1_long_number",
        "td2",
        "td2_bad_composite",
        "td2_long_number",
        "td3",
        "td3_mustermann"
      })
  void readsThePublishedSpecimensAsJmrtdDoes(String name) throws IOException {
    Properties zones = Lds.sharedValues("emrtd/mrz.properties");
    String text = new String(Lds.hex(zones, name + ".mrz"), StandardCharsets.US_ASCII);
    String key = new String(Lds.hex(zones, name + ".mrz_information"), StandardCharsets.US_ASCII);
    Mrz ours = mrz(text);
    MRZInfo theirs = new MRZInfo(text);
    assertEquals(theirs.getPrimaryIdentifier(), ours.surname());
    assertEquals(String.join(" ", theirs.getSecondaryIdentifierComponents()), ours.givenNames());
    assertEquals(theirs.getDocumentNumber(), ours.number());
    assertEquals(theirs.getNationality().replace("<", ""), ours.nationality());
    assertEquals(theirs.getDateOfBirth(), ours.rawBirthDate());
    assertEquals(theirs.getDateOfExpiry(), ours.rawExpiryDate());
    assertEquals(
        name.endsWith("bad_composite") ? List.of("composite") : List.of(), ours.wrongCheckDigits());
    assertEquals(
        key.substring(0, key.length() - 14), Zone.parse(Lds.dg1(text)).numberWithCheckDigit());
  }

  @Test
  void refusesAZoneOfAnotherLength() {
    assertEquals(
        "DG1 is malformed: its zone has 89 characters, not 72, 88 or 90.",
        assertThrows(MalformedFileException.class, () -> mrz(Lds.PASSPORT + "<")).getMessage());
  }

  @Test
  void keepsThePasswordOutOfItsText() throws IOException {
    assertFalse(mrz(Lds.PASSPORT).toString().contains("ZX4K71M05"));
  }

  private static Mrz mrz(String text) throws MalformedFileException {
    return new Mrz(Zone.parse(Lds.dg1(text)), NOW);
  }
}
