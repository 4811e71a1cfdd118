package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertVerdict;
import static eid.pace.document.Outcomes.check;
import static eid.pace.document.Party.CSCA;
import static eid.pace.document.Specimen.CHALLENGE;
import static eid.pace.document.Specimen.PROTOCOLS;
import static eid.pace.document.Specimen.info;
import static eid.pace.document.Specimen.infos;
import static eid.pace.document.Specimen.verify;
import static org.junit.jupiter.api.Assertions.assertEquals;

import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.Proof;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.spec.RSAKeyGenParameterSpec;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way to each verdict, and the check that names it. */
class VerdictsTest {
  private static final KeyPair CHIP = Party.ecKeys("brainpoolP256r1");
  private static final byte[] CHIP_KEY = Specimen.keyInfo(CHIP).getPublicKeyData().getOctets();
  private static final ASN1Encodable KEY = info(PROTOCOLS + "1.2", Specimen.keyInfo(CHIP), 13);
  private static final ASN1Encodable MAPPING = info(PROTOCOLS + "4.6.2", 2, 13);
  private static final ASN1Encodable AES = info(PROTOCOLS + "4.2.2", 2, 13);
  private static final ASN1Encodable DES = info(PROTOCOLS + "4.2.1", 2, 13);

  private static Verification signedBy(Party.Draft signer) {
    return verify(new Specimen().signedBy(signer.issuedBy(CSCA)).read());
  }

  @Test
  void aSignerMustBeOneOfDocuments() {
    var usage = new KeyUsage(KeyUsage.keyEncipherment);
    var unknown = new ASN1ObjectIdentifier("1.2.3.4");
    assertCause(
        Verdict.INVALID,
        "signer",
        "key usage",
        signedBy(Party.signer().extension(Extension.keyUsage, true, usage)));
    assertCause(
        Verdict.INVALID,
        "signer",
        "1.2.3.4",
        signedBy(Party.signer().extension(unknown, true, DERNull.INSTANCE)));
    assertCause(Verdict.INVALID, "signer", "another job", signedBy(Party.listSigner()));
    assertVerdict(
        Verdict.SIGNED_ONLY, signedBy(Party.signer().extension(unknown, false, DERNull.INSTANCE)));
  }

  @Test
  void aSignerMustBeValidAtTheTimeOfChecking() {
    assertCause(
        Verdict.EXPIRED,
        "validity",
        "has expired",
        signedBy(Party.signer().valid("2020-01-01", "2026-07-31")));
    assertCause(
        Verdict.EXPIRED,
        "validity",
        "not yet",
        signedBy(Party.signer().valid("2026-08-02", "2030-01-01")));
  }

  @Test
  void theWorstVerdictWins() {
    Party stranger = Party.authority("C=UT,CN=Stranger").selfSigned();
    Specimen specimen =
        new Specimen()
            .signedBy(Party.signer().valid("2020-01-01", "2021-01-01").issuedBy(stranger));
    assertVerdict(Verdict.UNKNOWN_ISSUER, verify(specimen.read()));
    assertVerdict(Verdict.INCOMPLETE, verify(specimen.read(1)));
    assertVerdict(Verdict.INVALID, verify(specimen.read(1).dataGroup(11, new byte[] {0x6B, 0})));
  }

  @ParameterizedTest
  @CsvSource({
    "DE, D<<, SIGNED_ONLY",
    "AT, AUT, SIGNED_ONLY",
    "CN, HKG, SIGNED_ONLY",
    "CN, MAC, SIGNED_ONLY",
    "KS, RKS, SIGNED_ONLY",
    "EU, EUE, SIGNED_ONLY",
    "UN, UNO, SIGNED_ONLY",
    "AU, AUT, INVALID",
    "HK, CHN, INVALID",
    "UT, D<<, INVALID",
    "UT, <<<, INVALID"
  })
  void anAuthoritySignsOnlyForItsState(String country, String state, Verdict verdict) {
    Party authority = Party.authority("C=" + country + ",CN=CSCA").selfSigned();
    Specimen specimen =
        new Specimen().state(state, "350101").signedBy(Party.signer().issuedBy(authority));
    assertVerdict(verdict, verify(specimen.read(), Specimen.trusting(authority.certificate())));
  }

  @Test
  void notesLeaveTheVerdictAlone() {
    Specimen old = new Specimen().state("UTO", "200101").hashedWith("SHA-1");
    Verification stale =
        verify(old.read(), Specimen.trusting(CSCA.certificate(), CSCA.crl("2026-07-01")));
    assertVerdict(Verdict.SIGNED_ONLY, stale);
    assertEquals(List.of("crl-stale", "weak-algorithm", "document-expired"), Outcomes.notes(stale));

    Verification without = verify(new Specimen().read());
    assertEquals(List.of("crl-missing"), Outcomes.notes(without));
    assertEquals(Check.Result.NOT_CHECKED, check(without, "revocation").result());

    TrustStore current = Specimen.trusting(CSCA.certificate(), CSCA.crl("2026-09-01"));
    assertEquals(List.of(), verify(new Specimen().read(), current).notes());
  }

  @ParameterizedTest
  @CsvSource({
    "2, INCOMPLETE",
    "3, SIGNED_ONLY",
    "4, SIGNED_ONLY",
    "14, INCOMPLETE",
    "15, INCOMPLETE"
  })
  void onlyFingersAndIrisesMayBeLocked(int number, Verdict verdict) {
    Specimen specimen = new Specimen().group(number, new byte[] {0x63, 0});
    assertVerdict(verdict, verify(specimen.read(number).locked(number)));
    assertCause(
        Verdict.INCOMPLETE,
        "dg" + number,
        "withheld",
        verify(specimen.read(number).withheld(number, "6A82")));
  }

  @Test
  void withoutEfSodNothingPasses() {
    Evidence.Builder evidence =
        Evidence.builder(Evidence.Origin.CHIP)
            .dataGroup(1, new Specimen().files().get("dg1"))
            .chipAuthentication(Proof.passed(CHIP_KEY));
    Verification result = verify(evidence);
    assertCause(Verdict.INCOMPLETE, "signature", "no EF.SOD", result);
    assertEquals(
        0, result.checks().stream().filter(it -> it.result() == Check.Result.PASSED).count());
  }

  @Test
  void aChipWithAKeyMustProveThatKey() {
    Specimen specimen = new Specimen().dg14(KEY);
    String name = "chip-authentication";
    assertVerdict(
        Verdict.GENUINE, verify(specimen.read().chipAuthentication(Proof.passed(CHIP_KEY))));
    assertCause(Verdict.INCOMPLETE, name, "no proof was run", verify(specimen.read()));
    assertCause(
        Verdict.INCOMPLETE,
        name,
        "6A80",
        verify(specimen.read().chipAuthentication(Proof.refused("6A80"))));
    assertCause(
        Verdict.INVALID,
        name,
        "no MAC",
        verify(specimen.read().chipAuthentication(Proof.failed("no MAC"))));
    assertCause(
        Verdict.INVALID,
        name,
        "not in DG14",
        verify(specimen.read().chipAuthentication(Proof.passed(new byte[] {4, 1}))));
  }

  @Test
  void oneGoodProofDoesNotExcuseAWrongOne() {
    Evidence.Builder evidence =
        new Specimen().dg14(KEY).dg15(Party.RSA).read().chipAuthentication(Proof.passed(CHIP_KEY));
    assertVerdict(Verdict.GENUINE, verify(evidence));
    evidence.activeAuthentication(CHALLENGE, Party.signChallenge(new byte[8]));
    assertCause(Verdict.INVALID, "active-authentication", "wrong", verify(evidence));
  }

  @ParameterizedTest
  @CsvSource({"SHA256withPLAIN-ECDSA, GENUINE", "SHA224withPLAIN-ECDSA, INVALID"})
  void dg14NamesTheHashOfActiveAuthentication(String scheme, Verdict verdict) {
    var sha256 = new ASN1ObjectIdentifier("0.4.0.127.0.7.1.1.4.1.3");
    Specimen specimen =
        new Specimen().dg14(info("2.23.136.1.1.5", 1, sha256)).dg15(Party.SIGNER.keys());
    assertVerdict(
        verdict,
        verify(
            specimen.read().activeAuthentication(CHALLENGE, Party.SIGNER.sign(scheme, CHALLENGE))));
  }

  @Test
  void theMappingsKeyMustBeSignedForThisDocument() {
    Evidence.Builder evidence =
        new Specimen()
            .dg14(MAPPING)
            .read()
            .cardAccess(infos(MAPPING))
            .mapping(Proof.passed(CHIP_KEY));
    String name = "chip-authentication-mapping";
    assertCause(Verdict.INCOMPLETE, name, "EF.CardSecurity", verify(evidence));

    evidence.cardSecurity(Specimen.cardSecurity(Party.SIGNER, MAPPING, KEY));
    assertVerdict(Verdict.GENUINE, verify(evidence));

    evidence.cardSecurity(Specimen.cardSecurity(Party.SIGNER, MAPPING));
    assertCause(Verdict.INVALID, name, "not in EF.CardSecurity", verify(evidence));

    evidence.cardSecurity(Specimen.cardSecurity(Party.signer().issuedBy(CSCA), MAPPING, KEY));
    assertCause(Verdict.INCOMPLETE, name, "different signers", verify(evidence));

    Party selfMade = Party.signer().keys(Party.SIGNER.keys(), "SHA256withECDSA").selfSigned();
    evidence.cardSecurity(Specimen.cardSecurity(selfMade, MAPPING, KEY));
    assertCause(Verdict.UNKNOWN_ISSUER, "card-security", "No trusted", verify(evidence));
  }

  @Test
  void aStrangerCannotChooseACostlyRsaExponent() {
    BigInteger exponent = BigInteger.ONE.shiftLeft(256).setBit(0);
    KeyPair keys = Party.keyPair("RSA", new RSAKeyGenParameterSpec(1024, exponent));
    Party signer = Party.signer().keys(keys, "SHA256withRSA").issuedBy(Party.CSCA);
    Verification result = Specimen.verify(new Specimen().signedBy(signer).read());
    assertCause(Verdict.INVALID, "signature", "limit of 256 bits", result);
  }

  @Test
  void efCardAccessMayNotHideOrInventASuite() {
    Specimen specimen = new Specimen().dg14(AES, DES);
    assertVerdict(Verdict.SIGNED_ONLY, verify(specimen.read().cardAccess(infos(DES, AES))));
    assertVerdict(Verdict.SIGNED_ONLY, verify(specimen.read().cardAccess(infos(AES))));
    assertCause(
        Verdict.INVALID, "downgrade", "hides", verify(specimen.read().cardAccess(infos(DES))));
    assertCause(
        Verdict.INVALID,
        "downgrade",
        "did not list",
        verify(specimen.read().cardAccess(infos(AES, MAPPING))));
    assertCause(
        Verdict.INVALID,
        "downgrade",
        "garbled",
        verify(specimen.read().cardAccess(new byte[] {0x31, 9})));
    assertCause(Verdict.INVALID, "downgrade", "hid EF.CardAccess", verify(specimen.read()));
  }
}
