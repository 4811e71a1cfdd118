package eid.pace.document;

import static eid.pace.document.Specimen.PROTOCOLS;
import static eid.pace.document.Specimen.info;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.Certificate;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.ExportFormat;
import eid.pace.document.internal.verify.Proof;
import eid.pace.document.internal.verify.Verifier;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.TlvWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * No input makes the trust store or the verifier throw, or trust what nobody signed. An ordinary
 * test run passes the seeds and seeded damage through them; scripts/fuzz searches.
 */
class VerificationFuzzTest {
  // RSA verifies fastest, which leaves the fuzzer's time to the parsers.
  private static final Party ROOT =
      Party.authority("C=UT,CN=Root").keys(Party.RSA, "SHA256withRSA").selfSigned();
  private static final Party SIGNER =
      Party.signer().keys(Party.RSA, "SHA256withRSAandMGF1").issuedBy(ROOT);
  private static final TrustStore TRUST = Specimen.trusting(ROOT.certificate());

  private static final Party STRANGER = Party.authority("C=UT,CN=Stranger").selfSigned();
  private static final Party ORPHAN = Party.authority("C=UT,CN=Orphan").issuedBy(STRANGER);
  private static final byte[] ORPHANS_SIGNER = Party.signer().issuedBy(ORPHAN).certificate();

  private static final ASN1Encodable[] INFOS = {
    info(PROTOCOLS + "4.6.2", 2, 13),
    info(PROTOCOLS + "1.2", Specimen.keyInfo(ORPHAN.keys()), 13),
    info(PROTOCOLS + "3.2.2", 1, 13),
    info("2.23.136.1.1.5", 1, new ASN1ObjectIdentifier("0.4.0.127.0.7.1.1.4.1.3"))
  };
  private static final Specimen SPECIMEN =
      new Specimen().signedBy(SIGNER).dg14(INFOS).dg15(Party.RSA);
  private static final Map<String, byte[]> FILES = SPECIMEN.files();
  private static final byte[] SIGNATURE = Party.signChallenge(Specimen.CHALLENGE);

  static Stream<byte[]> sources() {
    Party link =
        Party.authority("C=UT,CN=Link")
            .curve(ECNamedCurveTable.getByName("secp256r1"))
            .issuedBy(ROOT);
    byte[] list = Party.listSigner().issuedBy(ROOT).masterList(link.certificate());
    byte[] crl = ROOT.crl("2026-09-01", SIGNER);
    return Stream.of(
        link.certificate(),
        Party.authority("C=UT,CN=Other").selfSigned().certificate(),
        ORPHAN.certificate(),
        list,
        Party.listSigner().issuedBy(STRANGER).masterList(ORPHAN.certificate()),
        crl,
        (Formats.pem("X509 CRL", crl) + Formats.pem("CERTIFICATE", link.certificate()))
            .getBytes(US_ASCII),
        Formats.ldif("userCertificate;binary", SIGNER.certificate(), ORPHAN.certificate()),
        Formats.ldif("pkdMasterListContent", list));
  }

  @MethodSource("sources")
  @FuzzTest(maxDuration = "10m")
  void trustSources(byte[] source) throws BadDataException {
    TrustStore trust = Specimen.trusting(ROOT.certificate(), source);
    trust.entries().forEach(entry -> assertPrintable(entry + entry.subject() + entry.country()));
    Certificate signer = Certificate.parse(Ber.first(ORPHANS_SIGNER));
    assertEquals(List.of(), trust.trust().anchors().issuersOf(signer));
  }

  static Stream<byte[]> files() {
    return Stream.concat(
        FILES.values().stream(),
        Stream.of(
            Specimen.infos(INFOS),
            Specimen.cardSecurity(SIGNER, INFOS),
            TlvWriter.encode(0x6F, ORPHAN.keys().getPublic().getEncoded()),
            Party.SIGNER.signedData(Specimen.SOD_TYPE, SPECIMEN.hashList(), ASN1Encoding.BER)));
  }

  @MethodSource("files")
  @FuzzTest(maxDuration = "10m")
  void securityFiles(byte[] file) throws IOException {
    int tag = file.length == 0 ? 0 : file[0];
    if (tag == 0x6E || tag == 0x6F) {
      // The verifier parses these two only under a matching hash.
      Evidence.Builder signed = new Specimen().dg15(ORPHAN.keys()).group(tag - 0x60, file).read();
      Verification result =
          Specimen.verify(
              signed
                  .cardAccess(Specimen.infos(INFOS))
                  .chipAuthentication(Proof.passed(new byte[] {4}))
                  .activeAuthentication(Specimen.CHALLENGE, SIGNATURE),
              TRUST);
      result.checks().forEach(check -> assertPrintable(check.reason()));
      return;
    }
    Map<String, byte[]> files = new TreeMap<>(FILES);
    files.put(tag == 0x77 ? "ef_sod" : tag == 0x61 ? "dg1" : "other", file);
    Document document;
    try {
      document = SavedFiles.verify(files, TRUST, Published.DAY);
    } catch (IOException secondSod) {
      files.remove("ef_sod");
      document = SavedFiles.verify(files, TRUST, Published.DAY);
    }
    assertNotEquals(Verdict.GENUINE, document.verdict());
    assertOnlySignedDataCounts(document);
  }

  static Stream<byte[]> exported() {
    Evidence.Builder good =
        SPECIMEN
            .read()
            .cardAccess(Specimen.infos(INFOS))
            .locked(3)
            .chipAuthentication(Proof.passed(new byte[0]))
            .activeAuthentication(Specimen.CHALLENGE, SIGNATURE);
    Evidence.Builder gaps =
        SPECIMEN
            .read(15)
            .withheld(15, "6982")
            .cardSecurity(Specimen.cardSecurity(SIGNER, INFOS))
            .mapping(Proof.failed("no"))
            .activeAuthenticationRefused("6D00");
    return Stream.of(good, gaps).map(evidence -> ExportFormat.encode(evidence.build()));
  }

  @MethodSource("exported")
  @FuzzTest(maxDuration = "10m")
  void exports(byte[] export) {
    Evidence evidence;
    try {
      evidence = ExportFormat.decode(export);
    } catch (BadDataException e) {
      assertPrintable(e.getMessage());
      return;
    }
    Verification result =
        new Verification(Verifier.verify(evidence, TRUST.trust(), Published.DAY.getTime(), null));
    assertOnlySignedDataCounts(Document.of(evidence, result));
    if (result.verdict() == Verdict.GENUINE) {
      assertArrayEquals(Specimen.CHALLENGE, evidence.challenge());
    }
  }

  @Test
  void damagedSeedsEarnNothing() throws Throwable {
    damage(sources().toList(), this::trustSources);
    damage(files().toList(), this::securityFiles);
    damage(exported().toList(), this::exports);
  }

  private static void damage(List<byte[]> seeds, ThrowingConsumer<byte[]> target) throws Throwable {
    Random random = new Random(12);
    for (int round = 0; round < 600; round++) {
      byte[] whole = seeds.get(round % seeds.size());
      int length = random.nextInt(10) == 0 ? 1 + random.nextInt(whole.length) : whole.length;
      byte[] input = Arrays.copyOf(whole, length);
      for (int changes = random.nextInt(3); changes >= 0; changes--) {
        input[random.nextInt(length)] = (byte) random.nextInt();
      }
      target.accept(input);
    }
  }

  private static void assertOnlySignedDataCounts(Document document) {
    document.verification().checks().forEach(check -> assertPrintable(check.reason()));
    document.verification().notes().forEach(note -> assertPrintable(note.text()));
    if (document.verdict().compareTo(Verdict.UNKNOWN_ISSUER) > 0 && document.mrz() != null) {
      byte[] signed = FILES.get("dg1");
      assertArrayEquals(signed, Arrays.copyOf(document.dataGroup(1), signed.length));
    }
  }

  private static void assertPrintable(String text) {
    assertTrue(text.chars().noneMatch(Character::isISOControl), text);
  }
}
