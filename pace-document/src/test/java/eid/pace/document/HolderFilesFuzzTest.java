package eid.pace.document;

import static eid.pace.document.Lds.HEX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import eid.pace.document.internal.lds.Applications;
import eid.pace.document.internal.lds.Capabilities;
import eid.pace.document.internal.lds.Contents;
import eid.pace.document.internal.lds.Elements;
import eid.pace.document.internal.lds.Faces;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.MalformedFileException;
import eid.pace.document.internal.lds.Zone;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each parser of the holder's files gives sound values or its own exception. An ordinary test run
 * passes the seeds and seeded damage through them; scripts/fuzz searches.
 */
class HolderFilesFuzzTest {
  private static final Date NOW = new Date(1_785_000_000_000L);

  private interface Parsing {
    void run(byte[] file) throws MalformedFileException;
  }

  static Stream<byte[]> zones() {
    return Stream.of(
        Lds.dg1(Lds.PASSPORT),
        Lds.dg1("I<UTOOAK<<ADA<<<<<<<<<<<<<<<<<<<<<<<AB1234567<UTO87<<<<5<3509261895<<<<0"),
        Lds.dg1("I<UTOAB1234567<8905<MORE<<<<<<8703145M3509261UTO" + "<".repeat(42)));
  }

  static Stream<byte[]> faceFiles() {
    String jp2 = Lds.JP2_HEADER + Lds.box("jp2c", Lds.CODESTREAM) + Lds.box("xml ", "3C612F3E");
    return Stream.of(
        Lds.dg2(Lds.record19794(1, jp2, Lds.jpeg(1, 1))), Lds.dg2(Lds.record39794(Lds.CODESTREAM)));
  }

  static Stream<byte[]> detailFiles() {
    String person = Lds.text("5F50", "20020101") + Lds.text("5F51", "OAK<<ADA");
    return Stream.of(
        DetailsTest.dg7(),
        DetailsTest.dg11(),
        DetailsTest.dg12(),
        HEX.parseHex(Lds.object("70", "020101" + Lds.object("A1", person))));
  }

  static Stream<byte[]> chipFiles() {
    return Stream.of(
        HEX.parseHex("60145F0104303130375F36063034303030305C026175"),
        HEX.parseHex("61094F07A0000002471001"),
        HEX.parseHex("47038601E07F66080202040002020800"));
  }

  @MethodSource("zones")
  @FuzzTest(maxDuration = "10m")
  void zone(byte[] file) {
    parses(HolderFilesFuzzTest::parseZone, file);
  }

  @MethodSource("faceFiles")
  @FuzzTest(maxDuration = "10m")
  void faces(byte[] file) {
    parses(HolderFilesFuzzTest::parseFaces, file);
  }

  @MethodSource("detailFiles")
  @FuzzTest(maxDuration = "10m")
  void details(byte[] file) {
    parses(HolderFilesFuzzTest::parseDetails, file);
  }

  @MethodSource("chipFiles")
  @FuzzTest(maxDuration = "10m")
  void chipInfo(byte[] file) {
    parses(HolderFilesFuzzTest::parseChipInfo, file);
  }

  @Test
  void damagedFilesParseOrAreMalformed() {
    damage(zones().toList(), HolderFilesFuzzTest::parseZone);
    damage(faceFiles().toList(), HolderFilesFuzzTest::parseFaces);
    damage(detailFiles().toList(), HolderFilesFuzzTest::parseDetails);
    damage(chipFiles().toList(), HolderFilesFuzzTest::parseChipInfo);
  }

  private static void damage(List<byte[]> files, Parsing parsing) {
    Random random = new Random(1);
    int[] telling = {0, 1, 0x1F, '<', 0x7F, 0x80, 0x84, 0xD9, 0xFF};
    int rounds = 3_000;
    int parsed = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] whole = files.get(round % files.size());
      int length = random.nextInt(8) == 0 ? random.nextInt(whole.length) + 1 : whole.length;
      byte[] file = Arrays.copyOf(whole, length);
      for (int changes = random.nextInt(3); changes >= 0; changes--) {
        int value = random.nextBoolean() ? random.nextInt() : telling[random.nextInt(9)];
        file[random.nextInt(length)] = (byte) value;
      }
      parsed += parses(parsing, file) ? 1 : 0;
    }
    assertTrue(parsed > rounds / 20 && parsed < rounds * 19 / 20, parsed + " were parsed");
  }

  private static void parseZone(byte[] file) throws MalformedFileException {
    check(new Mrz(Zone.parse(file), NOW));
  }

  private static void parseFaces(byte[] file) throws MalformedFileException {
    Faces.parse(file).forEach(image -> check(image, file));
  }

  private static void parseDetails(byte[] file) throws MalformedFileException {
    switch (file.length == 0 ? 0 : file[0]) {
      case 0x67 -> Elements.ofDg7(file).forEach(image -> check(image, file));
      case 0x6B -> check(Elements.ofDg11(file), file);
      case 0x6C -> check(Elements.ofDg12(file), file);
      default -> Elements.ofDg16(file).forEach(person -> check(person, file));
    }
  }

  private static void parseChipInfo(byte[] file) throws MalformedFileException {
    switch (file.length == 0 ? 0 : file[0]) {
      case 0x60 -> assertTrue(Contents.parse(file).dataGroups().size() <= 16);
      case 0x61 -> Applications.parse(file).forEach(id -> assertTrue(id.matches("[0-9A-F]*")));
      default -> assertTrue(Capabilities.parse(file).longestResponse() >= 0);
    }
  }

  private static boolean parses(Parsing parsing, byte[] file) {
    try {
      parsing.run(file);
      return true;
    } catch (MalformedFileException e) {
      assertTrue(e.getMessage().matches("[ -~]+"), "the message quotes the file");
      return false;
    }
  }

  private static void check(Mrz mrz) {
    assertFalse(
        (mrz.number() + mrz.surname() + mrz.givenNames() + mrz.optionalData()).contains("<"));
    assertTrue(mrz.wrongCheckDigits().size() <= 5);
    check(mrz.birthDate());
    check(mrz.expiryDate());
  }

  private static void check(Elements elements, byte[] file) {
    for (int tag : new int[] {0x5F0E, 0x5F0F, 0x5F16, 0x5F1D, 0x5F1E, 0x5F26, 0x5F2B, 0x5F50}) {
      assertFalse((elements.words(tag) + elements.names(tag) + elements.parts(tag)).contains("<"));
      assertTrue(elements.time(tag).length() <= 2 * file.length);
      check(new PartialDate(elements.date(tag)));
      if (elements.image(tag) != null) {
        check(elements.image(tag), file);
      }
    }
  }

  private static void check(PartialDate date) {
    if (date.isComplete()) {
      assertEquals(LocalDate.of(date.year(), date.month(), date.day()).toString(), date.toString());
    }
  }

  private static void check(Image image, byte[] file) {
    String bytes = new String(image.image(), StandardCharsets.ISO_8859_1);
    assertTrue(bytes.length() >= 3 && image.width() >= 0 && image.height() >= 0);
    assertTrue(new String(file, StandardCharsets.ISO_8859_1).contains(bytes));
  }
}
