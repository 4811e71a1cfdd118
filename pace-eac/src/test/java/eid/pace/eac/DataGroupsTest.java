package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataGroupsTest {
  private static Object parse(Right right, byte[] content) throws BadDataException {
    int number = right.eidGroup();
    return DataGroups.parse(number, encode(0x60 + number, content), DataGroups.parserFor(right));
  }

  static byte[] compressed(byte[] plain) throws IOException {
    ByteArrayOutputStream zlib = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(zlib)) {
      out.write(plain);
    }
    return encode(0xA2, encode(0x04, zlib.toByteArray()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ISSUING_STATE | 130355544F | UTO
          ISSUING_STATE | 300CAB030C0158AD05130355544F | UTO
          ARTISTIC_NAME | 0C00 | ''
          FAMILY_NAME | 0C06E1BA9EC39658 | \u1E9E\u00D6X
          SEX | 130120 | ' '
          DATE_OF_BIRTH | 12083139383730333134 | 1987-03-14
          DATE_OF_BIRTH | 12083139383720202020 | 1987-XX-XX
          DATE_OF_BIRTH | 12082020202030323239 | XXXX-02-29
          DATE_OF_BIRTH | 12082020202020202020 | XXXX-XX-XX
          PLACE_OF_BIRTH | A1030C0158 | X
          ADDRESS | 3019AA030C0153AB030C0143AC030C0152AD03130144AE03130131 | '[S, 1 C, R, D]'
          ADDRESS | 3111300AAB030C0143AD03130144A2030C012D | '[C, D, -]'
          COMMUNITY_ID | 040702760503150000 | 02760503150000
          RESIDENCE_PERMIT_1 | A1030C0158 | X
          EMAIL_ADDRESS | 1603614062 | a@b
          """)
  void givesTheValue(Right right, String content, String value) throws BadDataException {
    assertEquals(value, parse(right, HEX.parseHex(content)).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FAMILY_NAME | '' | empty
          FAMILY_NAME | 0C0558 | lacks
          FAMILY_NAME | 0C01D6 | UTF-8
          FAMILY_NAME | 040158 | in place of 0C
          DATE_OF_BIRTH | 1206383730333134 | YYYYMMDD
          DATE_OF_BIRTH | 12083139382030333134 | YYYYMMDD
          DATE_OF_EXPIRY | 12083230333530323239 | no day
          ADDRESS | 3005AB030C0143 | country
          ADDRESS | 3100 | empty
          OPTIONAL_DATA | 31053003060180 | identifier
          RESIDENCE_PERMIT_1 | A20404020102 | zlib
          RESIDENCE_PERMIT_1 | A2050403789C01 | cut short
          """)
  void namesTheFault(Right right, String content, String words) {
    BadDataException e =
        assertThrows(BadDataException.class, () -> parse(right, HEX.parseHex(content)));
    assertTrue(e.getMessage().contains(words), e.getMessage());
  }

  @Test
  void refusesAnotherGroupsFile() {
    assertThrows(
        BadDataException.class,
        () -> DataGroups.parse(5, HEX.parseHex("64030C0158"), DataGroups::text));
  }

  @Test
  void tellsNoAddressFromFreeText() throws BadDataException {
    assertEquals(Place.Kind.NONE, DataGroups.place(Tlv.first(HEX.parseHex("A2030C012D"))).kind());
    assertEquals(
        Place.Kind.FREE_TEXT, DataGroups.place(Tlv.first(HEX.parseHex("A1030C012D"))).kind());
  }

  @Test
  void keepsOptionalDataByType() throws BadDataException {
    Map<String, byte[]> data =
        DataGroups.optionalData(Tlv.first(HEX.parseHex("310D300606012A0C0158300306012B")));
    assertEquals("0C0158", HEX.formatHex(data.get("1.2")));
    assertEquals(0, data.get("1.3").length);
  }

  @Test
  void inflatesUpToTheLimitAndNoFurther() throws Exception {
    String longest = "x".repeat(DataGroups.MAX_INFLATED_SIZE - 4);
    assertEquals(
        longest,
        parse(Right.RESIDENCE_PERMIT_2, compressed(encode(0x0C, longest.getBytes(UTF_8)))));
    for (int size : new int[] {DataGroups.MAX_INFLATED_SIZE - 3, 10_000_000}) {
      byte[] bomb = compressed(encode(0x0C, new byte[size]));
      BadDataException e =
          assertThrows(BadDataException.class, () -> parse(Right.RESIDENCE_PERMIT_2, bomb));
      assertTrue(e.getMessage().contains("64 KiB"), e.getMessage());
    }
  }
}
