package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertMentions;
import static eid.pace.document.Outcomes.assertVerdict;
import static eid.pace.document.Outcomes.check;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved files are told apart by their structure, and each is accounted for. */
class SavedFilesTest {
  private final Map<String, byte[]> files =
      new Specimen().dg15(Party.RSA).group(2, Lds.dg2(Lds.record19794(0, Lds.jpeg(1, 1)))).files();

  @TempDir private Path folder;

  private static Verification verify(Map<String, byte[]> files) throws IOException {
    return SavedFiles.verify(files, Specimen.TRUST, Published.DAY).verification();
  }

  @Test
  void namesMeanNothingAndWhatWasNotCheckedIsListed() throws IOException {
    Files.write(folder.resolve("EF.SOD"), files.get("dg1"));
    Files.write(folder.resolve("dg1.txt"), files.get("ef_sod"));
    Files.write(folder.resolve("portrait.jpg"), Lds.HEX.parseHex(Lds.jpeg(1, 1)));
    Files.write(folder.resolve("csca.der"), Party.CSCA.certificate());
    Files.writeString(folder.resolve("notes"), "a note that starts with the tag of DG1");
    Files.createDirectory(folder.resolve("below"));
    Document document = SavedFiles.verify(folder.toFile(), Specimen.TRUST, Published.DAY);
    Verification result = document.verification();
    assertVerdict(Verdict.SIGNED_ONLY, result);
    assertEquals("SPECIMEN", document.mrz().surname());
    assertMentions("The file is EF.SOD.", check(result, "dg1"));
    assertEquals(Check.Result.NOT_CHECKED, check(result, "dg2").result());
    for (String other : new String[] {"portrait.jpg", "csca.der", "notes", "below"}) {
      assertMentions("file: not-checked. " + other, result);
    }
  }

  @Test
  void efSodAloneIsSignedOnlyWithOrWithoutItsTag() throws Exception {
    byte[] sod = files.get("ef_sod");
    assertVerdict(Verdict.SIGNED_ONLY, verify(Map.of("a", sod)));
    assertVerdict(Verdict.SIGNED_ONLY, verify(Map.of("a", Tlv.first(sod).value())));
    assertVerdict(Verdict.INCOMPLETE, verify(Map.of("a", files.get("dg1"))));
    assertVerdict(Verdict.INCOMPLETE, verify(Map.of()));
  }

  @Test
  void paddingAfterAFileDoesNotCount() throws IOException {
    files.replaceAll((name, file) -> Arrays.copyOf(file, file.length + 40));
    assertVerdict(Verdict.SIGNED_ONLY, verify(files));
  }

  @Test
  void aFileInHexIsCalledText() throws IOException {
    byte[] hex = Lds.HEX.formatHex(files.get("ef_sod")).getBytes(US_ASCII);
    Verification result = verify(Map.of("sod", hex));
    assertVerdict(Verdict.INCOMPLETE, result);
    assertMentions("not in hex", check(result, "file"));
  }

  @Test
  void damageToAHeaderDoesNotHideTheHoldersFiles() throws IOException {
    for (String name : new String[] {"dg1", "dg2"}) {
      byte[] file = files.get(name);
      for (int bit = 0; bit < 32; bit++) {
        file[bit / 8] ^= (byte) (1 << bit % 8);
        assertEquals(Verdict.INVALID, verify(files).verdict(), name + ", bit " + bit);
        file[bit / 8] ^= (byte) (1 << bit % 8);
      }
    }
  }

  @Test
  void aSecondVersionOfAFileIsNeverPassedOver() throws IOException {
    files.put("copy", files.get("dg1").clone());
    assertVerdict(Verdict.SIGNED_ONLY, verify(files));
    files.put("forged", new Specimen().state("UTO", "400101").files().get("dg1"));
    assertCause(Verdict.INVALID, "file", "both are DG1", verify(files));
    files.put("other", new Specimen().sod());
    assertMentions("two documents", assertThrows(IOException.class, () -> verify(files)));
  }

  @Test
  void bytesThatNoHashCoversDoNotGetIntoThePortrait() throws IOException {
    String image = Lds.JP2_HEADER + Lds.box("jp2c", Lds.CODESTREAM);
    byte[] signed = Lds.dg2(Lds.record19794(0, image));
    Map<String, byte[]> changed = new Specimen().group(2, signed).files();
    changed.put("dg2", Lds.HEX.parseHex(Lds.HEX.formatHex(signed) + Lds.box("xml ", "3C612F3E")));
    Document document = SavedFiles.verify(changed, Specimen.TRUST, Published.DAY);
    assertEquals(Check.Result.PASSED, check(document.verification(), "dg2").result());
    assertEquals(image, Lds.HEX.formatHex(document.portrait().image()));
    assertArrayEquals(signed, document.dataGroup(2));
  }

  @Test
  void tooManyFilesInMemoryAreRefused() {
    IntStream.range(0, 1000).forEach(number -> files.put("empty " + number, new byte[0]));
    assertMentions("limit of 1000", assertThrows(IOException.class, () -> verify(files)));
  }

  @Test
  void tooMuchIsRefused() {
    files.put("dg2", Arrays.copyOf(files.get("dg2"), 5 << 20));
    files.put("dg15", Arrays.copyOf(files.get("dg15"), 5 << 20));
    assertMentions("limit of 8 MB", assertThrows(IOException.class, () -> verify(files)));
  }
}
