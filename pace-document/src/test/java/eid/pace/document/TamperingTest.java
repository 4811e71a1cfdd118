package eid.pace.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.verify.Evidence;
import eid.pace.internal.iso7816.Tlv;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** No change to a signed byte improves a verdict, or leaves a good one standing. */
class TamperingTest {
  private static final Party REVOKED = Party.signer().issuedBy(Party.CSCA);
  private static final TrustStore TRUST =
      Specimen.trusting(Party.CSCA.certificate(), Party.CSCA.crl("2026-09-01", REVOKED));

  private static Specimen specimen() {
    return new Specimen().dg15(Party.RSA).dg14(Specimen.info(Specimen.PROTOCOLS + "4.2.2", 2, 13));
  }

  static Stream<Arguments> documents() {
    Party stranger = Party.authority("C=UT,CN=Stranger").selfSigned();
    Party expired = Party.signer().valid("2020-01-01", "2021-01-01").issuedBy(Party.CSCA);
    return Stream.of(
        Arguments.of(Verdict.SIGNED_ONLY, specimen(), Integer.MAX_VALUE),
        Arguments.of(Verdict.EXPIRED, specimen().signedBy(expired), 200),
        Arguments.of(
            Verdict.UNKNOWN_ISSUER, specimen().signedBy(Party.signer().issuedBy(stranger)), 200),
        Arguments.of(Verdict.INVALID, specimen().signedBy(REVOKED), Integer.MAX_VALUE),
        Arguments.of(Verdict.INVALID, specimen().state("D<<", "350101"), 200));
  }

  @ParameterizedTest
  @MethodSource("documents")
  void noChangeImprovesAVerdict(Verdict verdict, Specimen specimen, int changes) throws Exception {
    Map<String, byte[]> files = specimen.files();
    assertEquals(verdict, verdictOf(files, TRUST));
    assertNoChangeImproves(files, TRUST, changes);
  }

  /** Changes this many signed bytes of each file, one at a time, or all if there are fewer. */
  static void assertNoChangeImproves(Map<String, byte[]> files, TrustStore trust, int changes)
      throws Exception {
    Random random = new Random(9303);
    Verdict before = verdictOf(files, trust);
    for (String name : List.copyOf(files.keySet())) {
      byte[] original = files.get(name);
      List<Integer> offsets = signedOffsets(name, original);
      Collections.shuffle(offsets, random);
      for (int offset : offsets.subList(0, Math.min(changes, offsets.size()))) {
        byte[] changed = original.clone();
        changed[offset] ^=
            (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : 1 + random.nextInt(255));
        files.put(name, changed);
        Verdict after = verdictOf(files, trust);
        assertTrue(
            after.compareTo(before) <= 0 && after.compareTo(Verdict.UNKNOWN_ISSUER) <= 0,
            before + " became " + after + " by byte " + offset + " of " + name);
      }
      files.put(name, original);
    }
  }

  private static Verdict verdictOf(Map<String, byte[]> files, TrustStore trust) {
    Evidence.Builder evidence = Evidence.builder(Evidence.Origin.SAVED_FILES);
    files.forEach(
        (name, file) -> {
          switch (name) {
            case "ef_sod" -> evidence.sod(file);
            case "ef_cardsecurity" -> evidence.cardSecurity(file);
            default -> evidence.dataGroup(Integer.parseInt(name.substring(2)), file);
          }
        });
    return Specimen.verify(evidence, trust).verdict();
  }

  /** A whole data group; of signed data the content, the attributes, the signer and signatures. */
  private static List<Integer> signedOffsets(String name, byte[] file) throws Exception {
    List<byte[]> parts = List.of(file);
    if (name.startsWith("ef_")) {
      CMSSignedData signed =
          new CMSSignedData(name.equals("ef_sod") ? Tlv.first(file).value() : file);
      SignerInformation signature = signed.getSignerInfos().iterator().next();
      Certificate signer =
          signed.getCertificates().getMatches(null).iterator().next().toASN1Structure();
      byte[] attributes = signature.getEncodedSignedAttributes();
      parts =
          List.of(
              (byte[]) signed.getSignedContent().getContent(),
              Arrays.copyOfRange(attributes, 1, attributes.length),
              signature.getSignature(),
              signer.getTBSCertificate().getEncoded(),
              signer.getSignature().getOctets());
    }
    List<Integer> offsets = new ArrayList<>();
    for (byte[] part : parts) {
      int start = new String(file, ISO_8859_1).indexOf(new String(part, ISO_8859_1));
      assertTrue(start >= 0, "a signed part is not in " + name);
      IntStream.range(start, start + part.length).forEach(offsets::add);
    }
    return offsets;
  }
}
