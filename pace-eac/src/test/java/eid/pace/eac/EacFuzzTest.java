package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.util.Bytes;
import eid.pace.peers.CvHolder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Jazzer targets: each parser gives a sound result or its own exception. An ordinary test run only
 * passes the seeds through them; scripts/fuzz searches.
 */
class EacFuzzTest {
  static Stream<byte[]> certificateSeeds() throws Exception {
    Pki pki = new Pki();
    CvHolder rsa = CvHolder.rsa("UTCVCA00001", 4);
    return Stream.of(
        Bytes.concat(pki.rootCertificate, pki.verifierCertificate),
        rsa.certify(rsa).rights("C3").extension(1, new byte[32]).extension(2, new byte[32]).sign(),
        SavedFilesTest.pem("CVC", pki.terminalCertificate).getBytes(UTF_8),
        HEX.parseHex(
            "3024060A04007F00070301030101A1030C0144A3030C0153A5030C0154A70731050403010203"));
  }

  static Stream<byte[]> cardSeeds() throws Exception {
    return Stream.concat(
        Stream.of(DataGroupsTest.compressed(HEX.parseHex("0C0158"))),
        Stream.of(
                "3111300AAB030C0143AD03130144A2030C012D",
                "310D300606012A0C0158300306012B",
                "12083139383730333134",
                "67127310060904007F0007030104035303027605",
                "31193017060A04007F000702020502033009020101020101010100",
                "31263024060804007F00070202073018300B060960864801650304020130093007020101040201FF",
                "31323012060A04007F00070202030202020102020101301C060904007F000702020302300C060704007F0007010202010D020101")
            .map(HEX::parseHex));
  }

  @MethodSource("certificateSeeds")
  @FuzzTest(maxDuration = "10m")
  void cvCertificates(byte[] input) {
    soundOrRefused(() -> assertNotNull(CertificateDescription.parse(input).subjectName()));
    soundOrRefused(
        () -> {
          List<CvCertificate> all = CvCertificate.parseAll(input);
          CvCertificate last = all.get(all.size() - 1);
          assertEquals(last, CvCertificate.parse(last.encoded()));
          assertEquals(last.rights(), Rights.parse(last.rights().encoded()));
          assertTrue(
              last.rights().containsAll(CertificateChain.endingIn(last, all).effectiveRights()));
        });
  }

  @MethodSource("cardSeeds")
  @FuzzTest(maxDuration = "10m")
  void eidData(byte[] input) {
    for (Right right : Right.values()) {
      if (right.eidGroup() != 0) {
        soundOrRefused(() -> assertNotNull(DataGroups.parserFor(right).parse(Tlv.first(input))));
      }
    }
    soundOrRefused(() -> assertNotNull(ChipOffer.in(input).group));
    soundOrRefused(
        () ->
            new SignedInfos(input)
                .identificationTemplate(Oids.with(Oids.RESTRICTED_IDENTIFICATION, 2, 3), true));
    soundOrRefused(() -> Questions.parse(input));
  }

  private static void soundOrRefused(Parsing parsing) {
    try {
      parsing.run();
    } catch (BadDataException | EacException refusal) {
      assertNotNull(refusal.getMessage());
    }
  }

  private interface Parsing {
    void run() throws BadDataException, EacException;
  }
}
