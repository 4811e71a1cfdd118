package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.flipped;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.eac.EacException.Reason;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The certificates of Germany's CVCAs, of real eID servers, and of the BSI's examples. */
class PublishedCertificatesTest {
  @ParameterizedTest
  @CsvSource({
    "cvc-de-eid-roots, DECVCAeID00102, DECVCAeID00107, 6",
    "cvc-de-test-roots, DETESTeID00001, DETESTeID00008, 7",
    "cvc-chain-de00000260054u, DETESTeID00004, DE00000260054U, 3",
    "cvc-chain-dedemocan00076, DETESTeID00006, DEDEMOCAN00076, 3",
    "cvc-chain-inspection-system, DEISCVCA00001, DETESTIS00001, 3",
    "bsi-eac-ecdh-ta-ca, DECVCAAT00001, DETESTATDE019, 3",
    "bsi-eac-dh-ta-ca, DETESTCVCA00003, DETESTATDE019, 3"
  })
  void verifiesInAnyOrder(String file, String first, String last, int count) throws IOException {
    List<CvCertificate> ordered = new Vector(file).certificates();
    List<CvCertificate> shuffled = new ArrayList<>(ordered);
    Collections.shuffle(shuffled, new Random(count));
    CertificateChain chain = CertificateChain.endingIn(ordered.get(count - 1), shuffled);
    assertEquals(ordered, chain.certificates());
    assertEquals(first + " to " + last, chain.toString());
  }

  @Test
  void readsEveryFieldOfATerminalCertificate() throws IOException {
    CvCertificate terminal = new Vector("cvc-chain-de00000260054u").certificates().get(2);
    assertEquals("DEDVTIDDTR101217", terminal.issuer());
    assertEquals(CvCertificate.Role.TERMINAL, terminal.role());
    assertEquals(SignatureAlgorithm.ECDSA_SHA256, terminal.keyAlgorithm());
    assertEquals(Instant.parse("2014-09-25T00:00:00Z"), terminal.firstDay().toInstant());
    assertEquals(Instant.parse("2014-09-26T00:00:00Z"), terminal.lastDay().toInstant());
    assertTrue(HEX.formatHex(terminal.rights().encoded()).endsWith("5305000101FB07"));
    assertEquals(1, terminal.sectorKeyHashes().size());
  }

  @Test
  void knowsTheOtherTypesOfTerminal() throws IOException {
    List<CvCertificate> roots = new Vector("cvc-de-other-roots").certificates();
    assertEquals(
        Rights.of(Right.FINGERPRINTS),
        CertificateChain.endingIn(roots.get(0), roots).effectiveRights());
    assertEquals(
        Rights.of(Right.QUALIFIED_SIGNATURE),
        CertificateChain.endingIn(roots.get(1), roots).effectiveRights());
    CertificateChain inspection =
        CertificateChain.of(new Vector("cvc-chain-inspection-system").certificates());
    assertEquals(CvCertificate.Role.DOMESTIC_VERIFIER, inspection.certificates().get(1).role());
    assertEquals(Set.of(Right.FINGERPRINTS, Right.IRIS), inspection.effectiveRights().toSet());
  }

  @Test
  void sendsAnOldCardTheLinksThatItLacks() throws IOException {
    List<CvCertificate> all = new Vector("cvc-de-test-roots").certificates();
    all.addAll(new Vector("cvc-chain-dedemocan00076").certificates());
    List<CvCertificate> chain = CertificateChain.of(all).certificates();
    assertEquals(
        List.of("DETESTeID00005", "DETESTeID00006", "DEDVtIDGVNK00035", "DEDEMOCAN00076"),
        holders(CertificatePath.after(List.of("DETESTeID00004", "DETESTeID00002"), chain)));
    assertEquals(
        List.of("DEDVtIDGVNK00035", "DEDEMOCAN00076"),
        holders(CertificatePath.after(List.of("DETESTeID00007", "DETESTeID00006"), chain)));
    assertEquals(6, CertificatePath.after(List.of("DETESTeID00001"), chain).size());
    refused(
        Reason.UNKNOWN_TRUST_POINT,
        "DETESTeID00008",
        () -> CertificatePath.after(List.of("DETESTeID00008", "DETESTeID00007"), chain));
  }

  @ParameterizedTest
  @CsvSource({
    "cvc-chain-de00000260054u, 2014-09-26, OpenLimit SignCubes GmbH, 15",
    "cvc-chain-dedemocan00076, 2020-05-21, Governikus GmbH & Co. KG, 1"
  })
  void aClientAcceptsARealServersOffer(String file, String day, String subject, int tlsHashes)
      throws IOException {
    Vector vector = new Vector(file);
    CertificateDescription description =
        CertificateDescription.parse(vector.bytes("certificate_description"));
    assertEquals(subject, description.subjectName());
    assertEquals(tlsHashes, description.tlsCertificateHashes().size());
    assertEquals(CertificateDescription.Format.TEXT, description.termsFormat());
    assertTrue(new String(description.terms(), UTF_8).startsWith("Name, Anschrift"));
    List<CvCertificate> certificates = vector.certificates();
    assertArrayEquals(vector.bytes("description_hash"), certificates.get(2).descriptionHash());
    CertificateChain.of(certificates).checkDescription(description);

    // The server sent no CVCA.
    EidOffer offer =
        new EidOffer(
            certificates.subList(1, 3),
            description,
            Rights.parse(vector.bytes("required_chat")),
            Rights.parse(vector.bytes("optional_chat")),
            vector.bytes("auxiliary_data"));
    assertArrayEquals(vector.bytes("required_chat"), offer.requiredRights().encoded());
    new EidClient(command -> command, offer, noonOf(day)).close();
    refused(
        Reason.EXPIRED,
        "expired",
        () -> new EidClient(command -> command, offer, noonOf("2021-01-01")));
  }

  @Test
  void noChangedBitOfARealCertificateVerifies() throws IOException {
    List<CvCertificate> chain = new Vector("cvc-chain-dedemocan00076").certificates();
    byte[] verifier = chain.get(1).encoded();
    for (int i = 0; i < verifier.length; i++) {
      byte[] changed = flipped(verifier, i);
      assertThrows(
          EacException.class,
          () -> CertificateChain.endingIn(CvCertificate.parse(changed), chain.subList(0, 1)),
          "byte " + i);
    }
  }

  private static List<String> holders(List<CvCertificate> certificates) {
    return certificates.stream().map(CvCertificate::holder).toList();
  }
}
