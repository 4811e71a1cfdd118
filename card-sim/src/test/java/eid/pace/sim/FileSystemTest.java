package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Random;
import net.sf.scuba.smartcards.CommandAPDU;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG1File;
import org.jmrtd.lds.icao.MRZInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Selection, access rules, and reads of every size. */
class FileSystemTest {
  private static final byte[] LARGE = randomBytes(70_000);

  private final Jmrtd terminal =
      new Jmrtd(
          SimulatedCard.builder()
              .file(0x0102, LARGE)
              .lockedFile(0x0103, new byte[4])
              .file(0x011D, new byte[] {1})
              .applicationFile(0x011D, new byte[] {2})
              .build());

  static byte[] randomBytes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  @Test
  void onlyCardAccessIsOpenBeforePace() {
    assertEquals("6986", terminal.raw("00B0000000"));
    assertEquals(
        Jmrtd.HEX.formatHex(terminal.card.file(0x011C)) + "9000", terminal.raw("00B09C0000"));
    assertEquals("6982", terminal.raw("00B09D0000"));
    assertEquals("6A82", terminal.raw("00A4020C020101"));
    assertEquals("9000", terminal.raw(Jmrtd.SELECT_APPLICATION));
    assertEquals("6982", terminal.raw("00A4020C020101"));
    assertEquals("6982", terminal.raw("00B0810000"));
    assertEquals("6A82", terminal.raw("00A4020C02011C"));
  }

  @Test
  void aFileClosesWithTheSession() throws Exception {
    terminal.paceWithCan();
    terminal.assertReadsDg1();
    assertEquals("6982", terminal.raw("00B0000000"));
  }

  @Test
  void thePukOpensOnlyCardSecurity() throws Exception {
    terminal.pace(PACEKeySpec.createPUKKey(terminal.card.puk()));
    assertEquals("019000", terminal.secure("00B09D0000"));
    terminal.secure(Jmrtd.SELECT_APPLICATION);
    assertEquals("6982", terminal.secure("00B0810000"));
  }

  @ParameterizedTest
  @CsvSource({
    "00B0830000, 6982",
    "00B09D0000, 029000",
    "00B0850000, 6A82",
    "00B0800000, 6A86",
    "00B0C10000, 6A86",
    "00B081FF00, 6B00",
    "00B08100, 6700",
    "00B1000203530100FF, 6A80",
    "00B100020754050000000000FF, 6A80",
    "00B100020354010002, 6700",
    "00B10002055403011170FF, 6B00",
    "00B1000206540401000000FF, 6B00",
    "00A4040C03A00000, 6A82",
    "00A40400, 6A82",
    "00A4080C020101, 6A86",
    "00A4020C0101, 6700",
    "00CA000000, 6D00"
  })
  void answersInTheApplication(String command, String response) throws Exception {
    openApplication();
    assertEquals(response, terminal.secure(command));
  }

  @Test
  void noSelectReachesTheRuntime() {
    terminal.raw(Jmrtd.SELECT_APPLICATION);
    assertEquals("6A82", terminal.raw("00A4040000"));
    assertEquals("6A82", terminal.raw("00A4040001F0"));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 100, 98",
    "16300, 129, 127",
    "16300, 130, 127",
    "32700, 200, 197",
    "65500, 256, 220",
    "69990, 200, 10",
    "40000, 20000, 19996"
  })
  void oddReadsReachEveryOffsetAndCountTheirHeader(int offset, int le, int length)
      throws Exception {
    openApplication();
    byte[] command =
        new CommandAPDU(
                0,
                0xB1,
                0x01,
                0x02,
                Der.object(0x54, Der.bytes(offset >> 16, offset >> 8, offset)),
                le)
            .getBytes();
    assertEquals(
        Jmrtd.HEX.formatHex(Der.object(0x53, Arrays.copyOfRange(LARGE, offset, offset + length)))
            + "9000",
        terminal.secure(Jmrtd.HEX.formatHex(command)));
  }

  @ParameterizedTest
  @CsvSource({"AES_256, 223", "TRIPLE_DES, 231"})
  void aShortResponseHoldsWhatFits(Cipher cipher, int length) throws Exception {
    Jmrtd other =
        new Jmrtd(
            SimulatedCard.builder().suite(Mapping.GENERIC, cipher, 13).file(0x0102, LARGE).build());
    other.paceWithCan();
    other.secure(Jmrtd.SELECT_APPLICATION);
    assertEquals(Jmrtd.HEX.formatHex(LARGE, 0, length) + "9000", other.secure("00B0820000"));
  }

  @Test
  void extendedLengthReadsAcrossPages() throws Exception {
    openApplication();
    terminal.secure("00A4020C020102");
    assertEquals(
        Jmrtd.HEX.formatHex(LARGE, 0x7FFF, 0x7FFF + 30_000) + "9000",
        terminal.secure("00B07FFF007530"));
    Jmrtd plain = new Jmrtd(SimulatedCard.builder().file(0x2F00, LARGE).build());
    assertEquals(Jmrtd.HEX.formatHex(LARGE, 0, 0x7F00) + "9000", plain.raw("00B09E00000000"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0x4000, 50_000})
  void jmrtdReadsAWholeFile(int size) throws Exception {
    byte[] file = Der.object(0x75, randomBytes(size - 4));
    Jmrtd other = new Jmrtd(SimulatedCard.builder().file(0x0102, file).build());
    PassportService passport = other.passport();
    PACEInfo suite = other.offers().get(0);
    passport.doPACE(
        PACEKeySpec.createCANKey("123456"),
        suite.getObjectIdentifier(),
        PACEInfo.toParameterSpec(13),
        suite.getParameterId());
    passport.sendSelectApplet(true);
    assertArrayEquals(file, passport.getInputStream(PassportService.EF_DG2, 200).readAllBytes());
  }

  @Test
  void comListsTheDataGroups() throws Exception {
    COMFile com = new COMFile(new ByteArrayInputStream(terminal.card.file(0x011E)));
    assertArrayEquals(new int[] {0x61, 0x75, 0x63}, com.getTagList());
  }

  @ParameterizedTest
  @EnumSource
  void dg1HoldsTheZoneWithRightCheckDigits(Profile profile) throws Exception {
    SimulatedCard card = SimulatedCard.create(profile);
    MRZInfo zone = new DG1File(new ByteArrayInputStream(card.file(0x0101))).getMRZInfo();
    assertEquals("QUILLFEATHER", zone.getPrimaryIdentifier());
    // JMRTD works the check digits out anew when it writes a zone from its fields.
    MRZInfo rebuilt =
        card.mrz().lines().count() == 3
            ? MRZInfo.createTD1MRZInfo(
                "ID",
                "UTO",
                zone.getDocumentNumber(),
                "",
                zone.getDateOfBirth(),
                zone.getGender(),
                zone.getDateOfExpiry(),
                "UTO",
                "",
                "QUILLFEATHER",
                "ODALYS WREN")
            : MRZInfo.createTD3MRZInfo(
                "P",
                "UTO",
                "QUILLFEATHER",
                "ODALYS WREN",
                zone.getDocumentNumber(),
                "UTO",
                zone.getDateOfBirth(),
                zone.getGender(),
                zone.getDateOfExpiry(),
                "");
    // The check digit of an empty optional field may be 0 or <.
    assertEquals(rebuilt.toString().strip().replaceAll("<(\\d)$", "0$1"), card.mrz());
  }

  private void openApplication() throws Exception {
    terminal.paceWithCan();
    terminal.secure(Jmrtd.SELECT_APPLICATION);
  }
}
