package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertMentions;
import static eid.pace.document.Outcomes.assertVerdict;
import static eid.pace.document.Party.der;
import static eid.pace.document.Specimen.CHALLENGE;
import static eid.pace.document.Specimen.PROTOCOLS;
import static eid.pace.document.Specimen.info;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.lds.SecurityInfos;
import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.verify.Proof;
import eid.pace.internal.iso7816.TlvWriter;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.interfaces.RSAPrivateKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.BEROctetString;
import org.bouncycastle.asn1.BERSequence;
import org.bouncycastle.asn1.BERTaggedObject;
import org.bouncycastle.asn1.DERBMPString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERPrintableString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.DLSequence;
import org.bouncycastle.asn1.DLSet;
import org.bouncycastle.asn1.DLTaggedObject;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.cms.IssuerAndSerialNumber;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.AuthorityKeyIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectKeyIdentifier;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What real issuers do in spite of the standards, or at their edges, still verifies. */
class IssuerHabitsTest {
  private static final Party RSA_SIGNER =
      Party.signer().keys(Party.RSA, "SHA256withRSA").issuedBy(Party.CSCA);

  private static Verification under(Party authority, Party signer) {
    return Specimen.verify(
        new Specimen().signedBy(signer).read(), Specimen.trusting(authority.certificate()));
  }

  private static Verification under(Party.Draft draft) {
    Party authority = draft.selfSigned();
    return under(authority, Party.signer().issuedBy(authority));
  }

  private static Verification withSod(Specimen specimen, byte[] signedData) {
    return Specimen.verify(specimen.read().sod(TlvWriter.encode(0x77, signedData)));
  }

  private static Party.Draft authority() {
    return Party.authority("C=UT,O=Specimens,CN=Other");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"secp256r1", "secp384r1", "secp521r1", "brainpoolP256r1", "brainpoolP512r1"})
  void spelledOutCurvesWithAndWithoutASeed(String curve) {
    Party.Draft draft = authority().keys(Party.ecKeys(curve), "SHA256withECDSA");
    assertVerdict(Verdict.SIGNED_ONLY, under(draft.curve(ECNamedCurveTable.getByName(curve))));
  }

  @Test
  void aKnownCurveWithAnotherGeneratorIsRefused() {
    X9ECParameters known = ECNamedCurveTable.getByName("secp256r1");
    X9ECPoint generator = new X9ECPoint(known.getG().twice(), false);
    X9ECParameters changed =
        new X9ECParameters(known.getCurve(), generator, known.getN(), known.getH());
    Party signer = Party.signer().curve(changed).issuedBy(Party.CSCA);
    assertCause(Verdict.INVALID, "signature", "unknown elliptic curve", under(Party.CSCA, signer));
  }

  @ParameterizedTest
  @CsvSource({
    "SHA1withRSAandMGF1, true",
    "SHA256withRSAandMGF1, false",
    "SHA512withRSAandMGF1, false",
    "SHA1withRSA, true",
    "SHA224withRSA, false",
    "SHA384withRSA, false",
    "SHA1withECDSA, true",
    "SHA512withECDSA, false",
    "SHA256withPLAIN-ECDSA, false",
    "SHA256withDSA, true"
  })
  void everySignatureSchemeOnCertificatesAndDocuments(String scheme, boolean weak)
      throws Exception {
    KeyPair keys = scheme.contains("RSA") ? Party.RSA : Party.ecKeys("secp256r1");
    if (scheme.endsWith("withDSA")) {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("DSA");
      generator.initialize(1024);
      keys = generator.generateKeyPair();
    }
    Party authority = authority().keys(keys, scheme).selfSigned();
    Verification result = under(authority, Party.signer().keys(keys, scheme).issuedBy(authority));
    assertVerdict(Verdict.SIGNED_ONLY, result);
    assertEquals(weak, Outcomes.notes(result).contains("weak-algorithm"), result::toString);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 38129})
  void smallExponentsAreReported(int exponent) {
    KeyPair keys =
        Party.keyPair("RSA", new RSAKeyGenParameterSpec(1024, BigInteger.valueOf(exponent)));
    Verification result = under(authority().keys(keys, "SHA256withRSA"));
    assertVerdict(Verdict.SIGNED_ONLY, result);
    assertMentions("The authority's key uses", result.notes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA-1", "SHA-224", "SHA-384", "SHA-512"})
  void groupsSignerInfoAndCertificateEachHaveTheirOwnAlgorithm(String hash) {
    Party signer = Party.signer().keys(Party.RSA, "SHA384withRSAandMGF1").issuedBy(Party.CSCA);
    assertVerdict(
        Verdict.SIGNED_ONLY,
        Specimen.verify(new Specimen().hashedWith(hash).signedBy(signer).read()));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -103})
  void serialsAreSignedNumbers(long serial) {
    Party signer = Party.signer().serial(serial).issuedBy(Party.CSCA);
    Party twin = Party.signer().serial(serial & 0xFF | 0x80).issuedBy(Party.CSCA);
    for (Party revoked : List.of(signer, twin)) {
      TrustStore trust =
          Specimen.trusting(Party.CSCA.certificate(), Party.CSCA.crl("2026-09-01", revoked));
      assertVerdict(
          revoked.equals(signer) ? Verdict.INVALID : Verdict.SIGNED_ONLY,
          Specimen.verify(new Specimen().signedBy(signer).read(), trust));
    }
  }

  @Test
  void aNameInAnotherOrderTypeCaseAndSpacingWithoutKeyIdentifiers() {
    X500Name spelling =
        new X500NameBuilder()
            .addRDN(BCStyle.CN, new DERBMPString("csca"))
            .addRDN(BCStyle.O, new DERPrintableString(" SPECIMENS  "))
            .addRDN(BCStyle.C, new DERPrintableString("ut"))
            .build();
    Party signer = Party.signer().withoutKeyIds().issuerName(spelling).issuedBy(Party.CSCA);
    assertVerdict(Verdict.SIGNED_ONLY, under(Party.CSCA, signer));
  }

  @Test
  void anAuthorityWithItsCountryInLowerCase() {
    assertVerdict(Verdict.SIGNED_ONLY, under(Party.authority("C=ut,CN=Lower")));
  }

  @Test
  void everyCertificateOfAKeyIsKept() {
    Party old = authority().valid("2010-01-01", "2020-01-01").selfSigned();
    Party renamed =
        Party.authority("C=UT,CN=Renamed").keys(old.keys(), old.algorithm()).selfSigned();
    Specimen specimen = new Specimen().signedBy(Party.signer().withoutKeyIds().issuedBy(old));
    assertCause(
        Verdict.EXPIRED,
        "validity",
        "authority's",
        Specimen.verify(specimen.read(), Specimen.trusting(old.certificate())));
    assertVerdict(
        Verdict.SIGNED_ONLY,
        Specimen.verify(
            specimen.read(), Specimen.trusting(old.certificate(), renamed.certificate())));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 32})
  void keyIdentifiersAreNeverRecomputed(int length) {
    byte[] id = Arrays.copyOf(new byte[] {7}, length);
    Party authority =
        authority()
            .withoutKeyIds()
            .extension(Extension.subjectKeyIdentifier, false, new SubjectKeyIdentifier(id))
            .selfSigned();
    Party signer =
        Party.signer()
            .withoutKeyIds()
            .extension(Extension.authorityKeyIdentifier, false, new AuthorityKeyIdentifier(id))
            .issuerName(new X500Name("C=UT,CN=Another spelling"))
            .issuedBy(authority);
    assertVerdict(Verdict.SIGNED_ONLY, under(authority, signer));
  }

  @Test
  void everyNamesakeIsTried() {
    Party[] keys = {authority().selfSigned(), authority().selfSigned(), authority().selfSigned()};
    TrustStore trust = Specimen.trusting(keys[0].certificate(), keys[1].certificate());
    for (int i = 0; i < keys.length; i++) {
      Specimen specimen = new Specimen().signedBy(Party.signer().withoutKeyIds().issuedBy(keys[i]));
      assertVerdict(
          i < 2 ? Verdict.SIGNED_ONLY : Verdict.UNKNOWN_ISSUER,
          Specimen.verify(specimen.read(), trust));
    }
  }

  @Test
  void constraintsAreNotEnforcedOnAnchors() {
    assertVerdict(
        Verdict.SIGNED_ONLY,
        under(authority().without(Extension.basicConstraints).without(Extension.keyUsage)));
    assertVerdict(
        Verdict.SIGNED_ONLY,
        under(
            authority()
                .extension(Extension.basicConstraints, true, new BasicConstraints(false))
                .extension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature))));
  }

  @Test
  void aCertificateThatIsNotDerIsVerifiedAsItStands() {
    Party signer = Party.signer().issuedBy(Party.CSCA);
    // The key usage's "critical" becomes 01, which DER would write as FF.
    String der = Lds.HEX.formatHex(der(signer.holder().toASN1Structure().getTBSCertificate()));
    assertTrue(der.contains("551D0F0101FF"));
    byte[] body = Lds.HEX.parseHex(der.replace("551D0F0101FF", "551D0F010101"));
    byte[] signature = concatenate(new byte[1], Party.CSCA.sign("SHA256withECDSA", body));
    byte[] certificate =
        TlvWriter.encode(
            0x30,
            concatenate(
                body,
                der(signer.holder().getSignatureAlgorithm()),
                TlvWriter.encode(3, signature)));
    List<TrustEntry> entries = Specimen.trusting(Party.CSCA.certificate(), certificate).entries();
    assertTrue(entries.get(1).accepted(), entries::toString);
  }

  @Test
  void indefiniteLengthsAndAContentInChunks() {
    Specimen specimen = new Specimen();
    byte[] sod = handMade(specimen, false, UnaryOperator.identity(), true);
    assertEquals("3080", Lds.HEX.formatHex(sod, 0, 2));
    assertVerdict(Verdict.SIGNED_ONLY, withSod(specimen, sod));
  }

  @ParameterizedTest
  @CsvSource({
    "1.3.27.1.1.1, SIGNED_ONLY",
    "1.2.528.1.1006.1.20.1, SIGNED_ONLY",
    "1.2.840.113549.1.7.1, SIGNED_ONLY",
    "2.23.136.1.1.2, INVALID"
  })
  void threeOtherContentTypes(String type, Verdict verdict) {
    Specimen specimen = new Specimen();
    assertVerdict(
        verdict,
        withSod(specimen, Party.SIGNER.signedData(type, specimen.hashList(), ASN1Encoding.DER)));
  }

  /** These also name plain rsaEncryption, and give no signing time. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void unsortedAttributesSignedAsStoredOrSorted(boolean signedSorted) {
    Specimen specimen = new Specimen();
    byte[] sod = handMade(specimen, signedSorted, UnaryOperator.identity(), false);
    assertVerdict(Verdict.SIGNED_ONLY, withSod(specimen, sod));
  }

  @Test
  void aWrongSignerIdentifierLeavesTheOnlyCertificate() {
    Specimen specimen = new Specimen();
    byte[] sod = handMade(specimen, false, name -> new X500Name("CN=Garbled"), false);
    assertVerdict(Verdict.SIGNED_ONLY, withSod(specimen, sod));
  }

  @Test
  void aSignatureIsNotRetriedOnAnotherCurve() {
    KeyPair real = Party.ecKeys("brainpoolP256r1");
    Party signer =
        Party.signer()
            .keys(real, "SHA256withECDSA")
            .curve(ECNamedCurveTable.getOID("secp256r1"))
            .issuedBy(Party.CSCA);
    assertCause(Verdict.INVALID, "signature", "forged or damaged", under(Party.CSCA, signer));
  }

  @ParameterizedTest
  @CsvSource({
    "secp384r1, SHA256withECDSA, GENUINE",
    "secp384r1, SHA384withPLAIN-ECDSA, GENUINE",
    "secp256r1, SHA224withPLAIN-ECDSA, GENUINE",
    "secp256r1, SHA512withPLAIN-ECDSA, INVALID",
    "secp256r1, SHA1withPLAIN-ECDSA, INVALID"
  })
  void activeAuthenticationInEitherFormWithoutDg14(String curve, String scheme, Verdict verdict) {
    Party chip = Party.signer().keys(Party.ecKeys(curve), "SHA256withECDSA").selfSigned();
    Specimen specimen = new Specimen().dg15(chip.keys());
    assertVerdict(
        verdict,
        Specimen.verify(
            specimen.read().activeAuthentication(CHALLENGE, chip.sign(scheme, CHALLENGE))));
  }

  @ParameterizedTest
  @CsvSource({
    "6A, 0, SHA1, BC, false, GENUINE",
    "6A, 1, SHA1, BC, false, GENUINE",
    "6A, 32, SHA1, BC, false, GENUINE",
    "6A, 0, SHA1, BC, true, GENUINE",
    "6A, 0, SHA1, 33CC, false, GENUINE",
    "6A, 0, SHA224, 38CC, false, GENUINE",
    "6A, 1, SHA256, 34CC, false, GENUINE",
    "6A, 0, SHA384, 36CC, false, GENUINE",
    "6A, 0, SHA512, 35CC, true, GENUINE",
    "6A, 0, SHA256, 36CC, false, INVALID",
    "4A, 0, SHA1, BC, false, INVALID"
  })
  void activeAuthenticationWithRsa(
      String header, int zeros, Hash hash, String trailer, boolean complement, Verdict verdict) {
    RSAPrivateKey key = (RSAPrivateKey) Party.RSA.getPrivate();
    byte[] recovered =
        new byte[255 - zeros - hash.newDigest().getDigestSize() - trailer.length() / 2];
    byte[] digest =
        hash.digest(header.equals("4A") ? recovered : concatenate(recovered, CHALLENGE));
    byte[] block =
        concatenate(Lds.HEX.parseHex(header), recovered, digest, Lds.HEX.parseHex(trailer));
    BigInteger value = new BigInteger(1, block).modPow(key.getPrivateExponent(), key.getModulus());
    byte[] signature =
        BigIntegers.asUnsignedByteArray(256, complement ? key.getModulus().subtract(value) : value);
    assertVerdict(
        verdict,
        Specimen.verify(
            new Specimen().dg15(Party.RSA).read().activeAuthentication(CHALLENGE, signature)));
  }

  @Test
  void aChipKeyWithoutAProtocolMeansTripleDesEvenInAnUnsortedDg14() throws Exception {
    Specimen specimen =
        new Specimen()
            .dg14(
                info(PROTOCOLS + "1.2", Specimen.keyInfo(Party.SIGNER.keys())),
                info(PROTOCOLS + "2", 1));
    var offer =
        SecurityInfos.ofDg14(specimen.files().get("dg14")).chipAuthenticationOffers().get(0);
    assertEquals(1, offer.cipher());
    assertVerdict(
        Verdict.GENUINE,
        Specimen.verify(specimen.read().chipAuthentication(Proof.passed(offer.publicKey()))));
  }

  @Test
  void aDg14WithoutAKeySupportsNoProof() {
    ASN1Encodable pace = info(PROTOCOLS + "4.2.2", 2, 13);
    Verification result =
        Specimen.verify(new Specimen().dg14(pace).read().cardAccess(Specimen.infos(pace)));
    assertVerdict(Verdict.SIGNED_ONLY, result);
    assertMentions("does not support", Outcomes.check(result, "chip-authentication"));
    assertMentions("does not support", Outcomes.check(result, "active-authentication"));
  }

  /** Signed data that no generator would write. Its attributes are stored in descending order. */
  private static byte[] handMade(
      Specimen specimen, boolean signedSorted, UnaryOperator<X500Name> issuer, boolean indefinite) {
    ASN1ObjectIdentifier type = new ASN1ObjectIdentifier(Specimen.SOD_TYPE);
    AlgorithmIdentifier sha256 =
        new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256, DERNull.INSTANCE);
    byte[] content = specimen.hashList();
    ASN1Encodable[] attributes = {
      new Attribute(
          CMSAttributes.messageDigest, new DERSet(new DEROctetString(Hash.SHA256.digest(content)))),
      new Attribute(CMSAttributes.contentType, new DERSet(type))
    };
    byte[] signed = der(signedSorted ? new DERSet(attributes) : new DLSet(attributes));
    ASN1Encodable[] signerInfo = {
      new ASN1Integer(1),
      new IssuerAndSerialNumber(
          issuer.apply(Party.CSCA.name()), RSA_SIGNER.holder().getSerialNumber()),
      sha256,
      new DLTaggedObject(false, 0, new DLSet(attributes)),
      new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE),
      new DEROctetString(RSA_SIGNER.sign("SHA256withRSA", signed))
    };
    ASN1Encodable[] signedData = {
      new ASN1Integer(3),
      new DLSet(sha256),
      tagged(type, new BEROctetString(content, 16)),
      new DLTaggedObject(false, 0, new DLSet(RSA_SIGNER.holder().toASN1Structure())),
      new DLSet(new DLSequence(signerInfo))
    };
    BERSequence whole = tagged(CMSObjectIdentifiers.signedData, new BERSequence(signedData));
    return Party.unchecked(() -> whole.getEncoded(indefinite ? ASN1Encoding.BER : ASN1Encoding.DL));
  }

  private static BERSequence tagged(ASN1ObjectIdentifier type, ASN1Encodable content) {
    return new BERSequence(new ASN1Encodable[] {type, new BERTaggedObject(true, 0, content)});
  }
}
