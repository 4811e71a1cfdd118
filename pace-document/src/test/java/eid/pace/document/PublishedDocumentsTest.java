package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertVerdict;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.Friend;
import eid.pace.document.internal.lds.ActiveAuthenticationKey;
import eid.pace.document.internal.lds.ChipAuthenticationOffer;
import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.lds.SecurityObject;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.MappingCheck;
import eid.pace.document.internal.verify.Proof;
import eid.pace.internal.securityinfo.CardSecurityParser;
import eid.pace.provider.DomainParameters;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real and specimen documents, and the answers of real chips, give their published results. */
class PublishedDocumentsTest {
  private static Stream<String> indexed(String folder) throws IOException {
    return Files.readAllLines(Published.path("index.tsv")).stream()
        .filter(line -> line.startsWith(folder))
        .map(line -> line.substring(0, line.indexOf(".properties")));
  }

  static Stream<String> documents() throws IOException {
    return indexed("documents/");
  }

  @ParameterizedTest
  @MethodSource("documents")
  void aDocumentGivesItsVerdict(String name) throws Exception {
    Published vector = Published.load(name);
    Verification result =
        SavedFiles.verify(vector.files(), vector.trust(), Published.DAY).verification();
    String signed = name.endsWith("cardsecurity") ? "card-security" : "signature";
    String group = name.endsWith("dg14") ? "dg14" : "dg11";
    switch (vector.text("expected")) {
      case "valid" -> assertVerdict(Verdict.SIGNED_ONLY, result);
      case "bad-signature" -> assertCause(Verdict.INVALID, signed, "signature is wrong", result);
      case "bad-chain" -> assertCause(Verdict.INVALID, "issuer", "did not sign", result);
      case "hash-mismatch" -> assertCause(Verdict.INVALID, group, "signed", result);
      case "revoked" -> assertCause(Verdict.INVALID, "revocation", "revoked", result);
      case "wrong-country" -> assertCause(Verdict.INVALID, "country", "state D,", result);
      case "no-signer" -> assertCause(Verdict.INCOMPLETE, "signature", "certificate", result);
      case "no-anchor" -> assertCause(Verdict.UNKNOWN_ISSUER, "issuer", "No trusted", result);
      case "expired" -> assertCause(Verdict.EXPIRED, "validity", "has expired", result);
      default -> throw new AssertionError(vector.text("expected"));
    }
    assertTrue(
        result.checks().stream()
            .noneMatch(check -> check.reason().contains("is not a data group")));

    SecurityObject sod = SecurityObject.parse(vector.bytes("ef_sod"));
    assertEquals(vector.text("sod_version"), "" + sod.version());
    assertEquals(vector.text("sod_hash"), sod.hash().name().toLowerCase(Locale.ROOT));
    assertEquals(vector.values().get("lds_version"), sod.ldsVersion());
    assertEquals(
        Stream.of(vector.text("sod_data_groups").split(" "))
            .map(Integer::valueOf)
            .sorted()
            .toList(),
        sod.dataGroups());
  }

  static Stream<String> activeAuthentications() throws IOException {
    return indexed("aa/");
  }

  /** The recorded key goes into a document of our own, since most come without their EF.SOD. */
  @ParameterizedTest
  @MethodSource("activeAuthentications")
  void anActiveAuthenticationGivesItsVerdict(String name) throws Exception {
    Published vector = Published.load(name);
    Specimen specimen = new Specimen().group(15, vector.bytes("dg15"));
    if (!vector.text("dg14").isEmpty()) {
      specimen.group(14, vector.bytes("dg14"));
    }
    Verification result =
        Specimen.verify(
            specimen
                .read()
                .activeAuthentication(vector.bytes("challenge"), vector.bytes("signature")));
    if (vector.text("expected").equals("valid")) {
      assertVerdict(Verdict.GENUINE, result);
    } else {
      assertCause(Verdict.INVALID, "active-authentication", "wrong", result);
    }
    int room = ActiveAuthenticationKey.parse(vector.bytes("dg15")).signatureLength();
    assertTrue(vector.bytes("signature").length <= room);
  }

  @Test
  void theNewZealandChipProvesTheKeyThatItsStateSigned() throws Exception {
    Published proof = Published.load("aa/nz-rsa");
    Evidence.Builder evidence =
        real("nz", 15).activeAuthentication(proof.bytes("challenge"), proof.bytes("signature"));
    assertProvedButForDg1("active-authentication", evidence);
  }

  @ParameterizedTest
  @CsvSource({"at, 2,", "de, 2, C3", "fr, 1,"})
  void aRealDg14OffersWhatItsChipRan(String country, int cipher, String keyId) throws Exception {
    ChipAuthenticationOffer offer = firstOffer("ca/" + country);
    assertEquals(cipher, offer.cipher());
    assertEquals(1, offer.version());
    assertTrue(offer.isEllipticCurve());
    assertArrayEquals(keyId == null ? null : HexFormat.of().parseHex(keyId), offer.keyId());
    assertProvedButForDg1(
        "chip-authentication",
        real(country, 14).chipAuthentication(Proof.passed(offer.publicKey())));
  }

  @Test
  void theGermanMappingKeyIsSignedForItsDocument() throws Exception {
    byte[] file = Published.load("ca/de-pace-cam").bytes("ef_cardsecurity");
    byte[] key = CardSecurityParser.chipKeys(file, DomainParameters.standardized(13), 13)[0];
    Evidence.Builder evidence = real("de", 14).cardSecurity(file).mapping(Proof.passed(key));
    assertTrue(MappingCheck.coversDocument(evidence.build()));
    assertProvedButForDg1("chip-authentication-mapping", evidence);
    assertTrue(
        Friend.get()
            .verifyCardSecurity(file, null, Published.germanList(), Published.DAY)
            .trusted());
    assertFalse(
        MappingCheck.coversDocument(
            real("at", 14).cardSecurity(file).mapping(Proof.passed(key)).build()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"de", "nz", "sg", "ut-revoked", "ut-expired", "ut-wrong-country", "ut-via-link"})
  void noChangeToASignedByteOfARealFileImprovesItsVerdict(String name) throws Exception {
    Published vector = Published.load("documents/" + name);
    TamperingTest.assertNoChangeImproves(vector.files(), vector.trust(), 12);
  }

  private static ChipAuthenticationOffer firstOffer(String name) throws Exception {
    return SecurityInfos.ofDg14(Published.load(name).bytes("dg14"))
        .chipAuthenticationOffers()
        .get(0);
  }

  private static Evidence.Builder real(String country, int group) throws IOException {
    Published document = Published.load("documents/" + country);
    return Evidence.builder(Evidence.Origin.CHIP)
        .cardAccessNotRead()
        .sod(document.bytes("ef_sod"))
        .dataGroup(group, document.bytes("dg" + group));
  }

  /** The real documents come without their personal files, so they can only be incomplete. */
  private static void assertProvedButForDg1(String proof, Evidence.Builder evidence)
      throws IOException {
    Verification result = Specimen.verify(evidence, Published.germanList());
    assertCause(Verdict.INCOMPLETE, "dg1", "missing", result);
    for (String name : List.of("signature", "issuer", "validity", proof)) {
      assertEquals(Check.Result.PASSED, Outcomes.check(result, name).result(), result::toString);
    }
  }
}
