package eid.pace.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import eid.pace.cli.internal.document.Contents;
import eid.pace.cli.internal.document.ImageFormat;
import eid.pace.cli.internal.document.MalformedFileException;
import eid.pace.cli.internal.document.Portrait;
import eid.pace.cli.internal.document.Zone;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentParsingTest {
  private static final String JP2 = "0000000C6A5020200D0A870A1234";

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
  void splitsEachFormatOfZone(String text, String fields) throws IOException {
    Zone zone = Zone.parse(Cards.dg1(text));
    assertEquals(
        fields,
        String.join(
            "|",
            zone.format(),
            zone.code(),
            zone.issuer(),
            zone.number(),
            zone.surname(),
            zone.givenNames(),
            zone.nationality(),
            zone.sex(),
            zone.birthDate(),
            zone.expiryDate(),
            zone.optionalData()));
    assertEquals(text, String.join("", zone.lines()));
  }

  @ParameterizedTest
  @CsvSource({"FFD8FFE0, jpg", JP2 + ", jp2", "FF4FFF5100, j2c"})
  void theImageItselfDecidesTheExtension(String image, String extension) throws IOException {
    for (String record : List.of(Cards.faceRecord(3, image), record39794(image))) {
      Portrait portrait = Portrait.parse(Cards.dg2(record));
      assertEquals(extension, portrait.format().extension());
      assertEquals(image, Cards.HEX.formatHex(portrait.image()));
    }
  }

  @Test
  void refusesWhatIsNoImageOrIsNestedWithoutEnd() {
    String deep = Cards.object("80", JP2);
    for (int i = 0; i < 3000; i++) {
      deep = Cards.object("A0", deep);
    }
    for (String record : List.of(Cards.faceRecord(0, "4D5A9000"), Cards.object("7F2E", deep))) {
      assertThrows(MalformedFileException.class, () -> Portrait.parse(Cards.dg2(record)));
    }
  }

  @Test
  void damagedFilesParseOrAreMalformed() {
    SimulatedCard card = SimulatedCard.create();
    List<byte[]> files =
        List.of(
            card.file(0x011E),
            card.file(0x0101),
            Cards.dg2(Cards.faceRecord(1, JP2)),
            Cards.dg2(record39794(JP2)));
    Random random = new Random(1);
    int[] telling = {0, 0x1F, '<', 0x7F, 0x80, 0x84, 0xFF};
    int refused = 0;
    int rounds = 20_000;
    for (int round = 0; round < rounds; round++) {
      byte[] whole = files.get(round % files.size());
      byte[] file =
          Arrays.copyOf(
              whole, random.nextInt(8) == 0 ? random.nextInt(whole.length) + 1 : whole.length);
      for (int changes = random.nextInt(3); changes >= 0; changes--) {
        file[random.nextInt(file.length)] =
            (byte)
                (random.nextBoolean() ? random.nextInt() : telling[random.nextInt(telling.length)]);
      }
      try {
        assertNotNull(parse(whole[0], file));
      } catch (MalformedFileException expected) {
        refused++;
      }
    }
    assertTrue(refused > rounds / 10 && refused < rounds * 9 / 10, refused + " were refused");
  }

  @Test
  void readsTheReferencePassportOfTheBsi() throws IOException {
    Path file = Run.ROOT.resolve("../shared/vectors/emrtd/bsi-tr03105-5-passport.properties");
    assumeTrue(Files.exists(file) || "true".equals(System.getenv("CI")), "there is no " + file);
    Properties set = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      set.load(in);
    }
    assertEquals(
        List.of(1, 2, 3, 4, 14),
        Contents.parse(Cards.HEX.parseHex(set.getProperty("ef_com"))).dataGroups());
    assertEquals("TD3", Zone.parse(Cards.HEX.parseHex(set.getProperty("dg1"))).format());
    Portrait portrait = Portrait.parse(Cards.HEX.parseHex(set.getProperty("dg2")));
    assertEquals(ImageFormat.JPEG_2000, portrait.format());
    assertTrue(Cards.HEX.formatHex(portrait.image()).endsWith("FFD9"), "the end of the codestream");
  }

  private static Object parse(int tag, byte[] file) throws MalformedFileException {
    if (tag == 0x61) {
      Zone zone = Zone.parse(file);
      return List.of(zone.number(), zone.surname(), zone.givenNames(), zone.optionalData());
    }
    return tag == 0x60 ? Contents.parse(file) : Portrait.parse(file).image();
  }

  private static String record39794(String image) {
    String block = Cards.object("80", image) + "A103800102";
    for (String tag : List.of("A0", "A0", "A1")) {
      block = Cards.object(tag, block);
    }
    String representations = Cards.object("A1", Cards.object("30", "800100" + block));
    return Cards.object(
        "7F2E", Cards.object("A1", Cards.object("65", "A007800103810207E3" + representations)));
  }
}
