package eid.pace.document;

import static eid.pace.document.Lds.HEX;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.lds.Applications;
import eid.pace.document.internal.lds.Capabilities;
import eid.pace.document.internal.lds.Contents;
import eid.pace.document.internal.lds.Elements;
import eid.pace.document.internal.lds.Image;
import eid.pace.document.internal.lds.MalformedFileException;
import java.io.IOException;
import java.util.List;
import org.jmrtd.lds.DisplayedImageInfo;
import org.jmrtd.lds.ImageInfo;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG11File;
import org.jmrtd.lds.icao.DG12File;
import org.jmrtd.lds.icao.DG7File;
import org.junit.jupiter.api.Test;

/** The smaller files: written by JMRTD, by ICAO, and as issuers get them wrong. */
class DetailsTest {
  private static final byte[] JPEG = HEX.parseHex(Lds.jpeg(16, 8));

  static byte[] dg7() {
    return new DG7File(List.of(new DisplayedImageInfo(ImageInfo.TYPE_SIGNATURE_OR_MARK, JPEG)))
        .getEncoded();
  }

  static byte[] dg11() {
    return new DG11File(
            "MÜLLER<ŁUK<<ÅSA<李",
            List.of("OAK<<ADA", "ELM"),
            "12345",
            "19870314",
            List.of("TOWN", "REGION"),
            List.of("1 HIGH ST", "TOWN"),
            "555",
            "TRAVEL<AGENT",
            "DR",
            "SUMMARY",
            JPEG,
            List.of("A1", "B2"),
            "CUSTODY")
        .getEncoded();
  }

  static byte[] dg12() {
    return new DG12File(
            "OFFICE",
            "20250926",
            List.of("OAK<<BEA"),
            "NONE",
            "PAID",
            JPEG,
            HEX.parseHex(Lds.CODESTREAM),
            "20250925123059",
            "S7")
        .getEncoded();
  }

  @Test
  void readsTheDg11ThatJmrtdWrites() throws IOException {
    PersonalDetails holder = new PersonalDetails(Elements.ofDg11(dg11()));
    assertEquals("MÜLLER ŁUK, ÅSA 李", holder.fullName());
    assertEquals(List.of("OAK, ADA", "ELM"), holder.otherNames());
    assertEquals("1987-03-14", holder.birthDate().toString());
    assertEquals(List.of("TOWN", "REGION"), holder.birthplace());
    assertEquals(List.of("1 HIGH ST", "TOWN"), holder.address());
    assertEquals(List.of("A1", "B2"), holder.otherDocuments());
    assertArrayEquals(JPEG, holder.proofOfCitizenship().image());
    assertEquals(
        List.of("12345", "555", "TRAVEL AGENT", "DR", "SUMMARY", "CUSTODY"),
        List.of(
            holder.personalNumber(),
            holder.telephone(),
            holder.profession(),
            holder.title(),
            holder.summary(),
            holder.custody()));
  }

  @Test
  void readsTheDg12ThatJmrtdWrites() throws IOException {
    DocumentDetails details = new DocumentDetails(Elements.ofDg12(dg12()));
    assertEquals("OFFICE|2025-09-26|[OAK, BEA]|20250925123059|S7", summary(details));
    assertEquals("NONE PAID", details.endorsements() + " " + details.taxAndExit());
    assertArrayEquals(JPEG, details.front().image());
    assertEquals(ImageFormat.JPEG_2000_CODESTREAM, details.rear().format());
  }

  @Test
  void readsTheDg7AndEfComThatJmrtdWrites() throws IOException {
    assertArrayEquals(JPEG, Elements.ofDg7(dg7()).get(0).image());
    Contents com =
        Contents.parse(new COMFile("1.7", "4.0.0", new int[] {0x6E, 0x75, 0x61}).getEncoded());
    assertEquals("0107 040000", com.ldsVersion() + " " + com.unicodeVersion());
    assertEquals(List.of(1, 2, 14), com.dataGroups());
  }

  @Test
  void takesBcdDatesStrayFillersAndAWrongTagList() throws IOException {
    String content = "5C01A0" + Lds.text("5F0E", "<<OAK<<<ADA<<<<") + "5F2B0419870000";
    PersonalDetails holder =
        new PersonalDetails(Elements.ofDg11(HEX.parseHex(Lds.object("6B", content))));
    assertEquals("OAK, ADA", holder.fullName());
    assertEquals("1987-XX-XX", holder.birthDate().toString());
    assertEquals("", holder.title());
    assertEquals(List.of(), holder.address());
    assertNull(holder.proofOfCitizenship());
  }

  @Test
  void readsBufferSizesWithOrWithoutASignByte() throws IOException {
    Capabilities chip = Capabilities.parse(HEX.parseHex("7F6609020280000203008000" + "0000"));
    assertEquals("32768 32768", chip.longestCommand() + " " + chip.longestResponse());
    assertFalse(chip.deniesExtendedLength());
    assertTrue(Capabilities.parse(HEX.parseHex("4703860180")).deniesExtendedLength());
  }

  @Test
  void readsThePublicSamplesOfDataGroups() throws IOException {
    PersonalDetails holder = new PersonalDetails(Elements.ofDg11(Lds.sample("dg11.bin")));
    assertEquals("SMITH, JOHN J", holder.fullName());
    assertEquals(List.of("123 MAPLE RD", "ANYTOWN", "MN"), holder.address());
    assertEquals(
        "TEST|2024-01-01|[William]|20240101123059|123",
        summary(new DocumentDetails(Elements.ofDg12(Lds.sample("dg12-bcd.bin")))));
    assertEquals(
        List.of("SMITH, CHARLES R|2002-01-01|19525551212", "BROWN, MARY J|2002-03-15|14155551212"),
        Elements.ofDg16(Lds.sample("dg16.bin")).stream()
            .map(PersonToNotify::new)
            .map(person -> person.name() + "|" + person.date() + "|" + person.telephone())
            .toList());
    Image signature = Elements.ofDg7(Lds.sample("dg7.bin")).get(0);
    assertEquals("JPEG_2000 289", signature.format() + " " + signature.image().length);
  }

  @Test
  void listsDoNotMultiplyTheLimitOnElements() {
    String person = Lds.object("A1", Lds.object("A0", "0200".repeat(200)).repeat(2));
    byte[] dg16 = Lds.HEX.parseHex(Lds.object("70", person));
    Outcomes.assertMentions(
        "more than 256 elements",
        assertThrows(MalformedFileException.class, () -> Elements.ofDg16(dg16)));
  }

  @Test
  void readsThePublicSamplesOfUnsignedFiles() throws IOException {
    ChipInfo chip =
        new ChipInfo(
            Contents.parse(Lds.sample("ef-com.bin")),
            Applications.parse(Lds.sample("ef-dir.bin")),
            Capabilities.parse(Lds.sample("ef-atr-info.bin")));
    assertEquals("0106 040000", chip.ldsVersion() + " " + chip.unicodeVersion());
    assertEquals(List.of(1, 2), chip.dataGroups());
    assertEquals(
        List.of("A0000002471001", "A0000002472001", "A0000002472002", "A0000002472003"),
        chip.applications());
    assertEquals("1024 2048", chip.longestCommand() + " " + chip.longestResponse());
  }

  private static String summary(DocumentDetails details) {
    return String.join(
        "|",
        details.authority(),
        details.issueDate().toString(),
        details.otherPersons().toString(),
        details.personalizationTime(),
        details.personalizationSystem());
  }
}
