package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertMentions;
import static eid.pace.document.Outcomes.assertVerdict;
import static eid.pace.document.Party.CSCA;
import static eid.pace.document.Specimen.trusting;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.cms.CMSAbsentContent;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.util.CollectionStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What counts in a trust store, and what it says of the rest. */
class TrustStoreTest {
  private static final Party FOREIGN = Party.authority("C=AT,CN=Foreign").selfSigned();
  private static final Party LINK = Party.authority("C=UT,CN=Successor").issuedBy(CSCA);
  private static final Party LIST_SIGNER = Party.listSigner().issuedBy(CSCA);
  private static final byte[] LIST =
      LIST_SIGNER.masterList(CSCA.certificate(), FOREIGN.certificate());

  @TempDir private Path folder;

  private static void assertRefused(String words, int authorities, TrustStore trust) {
    assertEquals(1, trust.refused().size(), trust.entries()::toString);
    assertMentions(words, trust.refused().get(0));
    assertEquals(authorities, trust.authorityCount());
  }

  private static Verification verify(Party signer, TrustStore trust) {
    return Specimen.verify(new Specimen().signedBy(signer).read(), trust);
  }

  static Stream<byte[]> formsOfTwoCertificates() throws Exception {
    String first = Formats.pem("CERTIFICATE", CSCA.certificate());
    String pem = first + Formats.pem("CERTIFICATE", FOREIGN.certificate());
    CMSSignedDataGenerator bundle = new CMSSignedDataGenerator();
    bundle.addCertificates(new CollectionStore<>(List.of(CSCA.holder(), FOREIGN.holder())));
    byte[] pkcs7 = bundle.generate(new CMSAbsentContent()).getEncoded(ASN1Encoding.DER);
    return Stream.of(
        pem.getBytes(US_ASCII),
        ("\uFEFF" + pem.replace("\n", "\r\n")).getBytes(UTF_8),
        pem.replace("\n", "\r\n").getBytes(UTF_16),
        pem.getBytes(UTF_16LE),
        pem.replace("\n", "\r").getBytes(US_ASCII),
        pem.replace("\n", " \t\n\n    ").getBytes(US_ASCII),
        pem.replace("\n", " ").getBytes(US_ASCII),
        pem.replace("-\n-", "--").strip().getBytes(US_ASCII),
        ("Subject: Österreich\n" + pem + "Sent from my phone").getBytes(UTF_8),
        concatenate(CSCA.certificate(), FOREIGN.certificate(), new byte[] {'\r', '\n'}),
        pkcs7,
        Base64.getMimeEncoder().encode(pkcs7));
  }

  @ParameterizedTest
  @MethodSource("formsOfTwoCertificates")
  void certificatesCountHoweverTheyWereSaved(byte[] file) {
    TrustStore trust = trusting(file);
    assertEquals(List.of(), trust.refused());
    assertEquals(List.of("AT", "UT"), trust.countries());
  }

  static Stream<byte[]> formsOfAnLdif() {
    String ldif = new String(Formats.ldif("pkdMasterListContent", LIST), US_ASCII);
    return Stream.of(
        ldif.getBytes(US_ASCII),
        ldif.replace("pkdMasterListContent", "CscaMasterListData").getBytes(US_ASCII),
        ldif.replace("dn: o=specimen,dc=pkd", "# a\n  comment\ndn:: bz14\n LHk=")
            .getBytes(US_ASCII),
        ldif.replace("\n", " \r\n").getBytes(UTF_16),
        ldif.replace("\nobjectClass: top\n", "").getBytes(US_ASCII));
  }

  @ParameterizedTest
  @MethodSource("formsOfAnLdif")
  void anLdifCountsHoweverItWasSaved(byte[] file) {
    TrustStore trust = trusting(file, CSCA.certificate());
    assertEquals(List.of(), trust.refused());
    assertEquals(List.of("AT", "UT"), trust.countries());
  }

  @Test
  void theOrderOfSourcesDoesNotMatter() {
    Party newest = Party.authority("C=UT,CN=Newest").issuedBy(LINK);
    byte[] list = Party.listSigner().issuedBy(newest).masterList(FOREIGN.certificate());
    List<byte[]> sources =
        new ArrayList<>(
            List.of(
                CSCA.certificate(),
                LINK.certificate(),
                newest.certificate(),
                list,
                FOREIGN.crl("2027-01-01")));
    Random random = new Random(1);
    for (int round = 0; round < 12; round++) {
      Collections.shuffle(sources, random);
      TrustStore trust = trusting(sources.toArray(byte[][]::new));
      assertEquals(List.of(), trust.refused());
      assertEquals(4, trust.authorityCount());
    }
  }

  @Test
  void aListAloneCountsForNothingAndShowsTheFingerprint() {
    TrustStore trust = trusting(LIST);
    assertRefused(CSCA.fingerprint(), 0, trust);
    assertCause(Verdict.UNKNOWN_ISSUER, "issuer", CSCA.fingerprint(), verify(Party.SIGNER, trust));
  }

  static Stream<String> pins() {
    String colons =
        HexFormat.ofDelimiter(":")
            .withUpperCase()
            .formatHex(HexFormat.of().parseHex(CSCA.fingerprint()));
    return Stream.of(
        CSCA.fingerprint(),
        LIST_SIGNER.fingerprint(),
        colons,
        colons.replace(':', ' ') + "\r\n",
        "sha256 Fingerprint=" + colons,
        "SHA256: " + colons);
  }

  @ParameterizedTest
  @MethodSource("pins")
  void aListCountsUnderAPinOfItsAuthorityOrItsSigner(String pin) throws IOException {
    TrustStore trust = TrustStore.builder().add("list", LIST).pin(pin).build();
    assertEquals(List.of(), trust.refused());
    assertEquals(2, trust.authorityCount());
  }

  @Test
  void aPinThatIsWrongOrMatchesNothingIsNamed() throws IOException {
    assertThrows(IllegalArgumentException.class, () -> TrustStore.builder().pin("ab".repeat(20)));
    TrustStore trust =
        TrustStore.builder().add("csca", CSCA.certificate()).pin("0".repeat(64)).build();
    assertRefused("No source has", 1, trust);
  }

  @Test
  void aForgersListGainsNothingByCarryingThePinnedCertificate() throws IOException {
    Party forger = Party.authority(CSCA.name().toString()).selfSigned();
    byte[] list =
        Party.listSigner().issuedBy(forger).masterList(CSCA.certificate(), forger.certificate());
    TrustStore trust = TrustStore.builder().add("list", list).pin(CSCA.fingerprint()).build();
    assertRefused("does not chain", 1, trust);
    assertVerdict(Verdict.UNKNOWN_ISSUER, verify(Party.signer().issuedBy(forger), trust));
  }

  @Test
  void aListNeedsASoundSignatureByAnUnrevokedSignerOfLists() {
    byte[] byDocumentSigner = Party.SIGNER.masterList(FOREIGN.certificate());
    assertRefused("extended key usage", 1, trusting(CSCA.certificate(), byDocumentSigner));
    byte[] changed = LIST.clone();
    changed[200] ^= 1;
    assertRefused("changed after it was signed", 1, trusting(CSCA.certificate(), changed));
    byte[] crl = CSCA.crl("2027-01-01", LIST_SIGNER);
    assertRefused("revocation list", 1, trusting(CSCA.certificate(), LIST, crl));
  }

  @Test
  void aLinkNeedsAValidUnrevokedKeyOfItsOwnCountry() {
    Party signer = Party.signer().issuedBy(LINK);
    assertVerdict(
        Verdict.SIGNED_ONLY, verify(signer, trusting(LINK.certificate(), CSCA.certificate())));
    assertRefused(LINK.fingerprint(), 0, trusting(LINK.certificate()));
    Party abroad = Party.authority("C=UT,CN=Annexed").issuedBy(FOREIGN);
    assertRefused("another country", 1, trusting(FOREIGN.certificate(), abroad.certificate()));
    Party old = Party.authority("C=UT,CN=Old").valid("2000-01-01", "2010-01-01").selfSigned();
    Party late = Party.authority("C=UT,CN=Late").issuedBy(old);
    assertRefused("after its issuer expired", 1, trusting(old.certificate(), late.certificate()));
    byte[] crl = CSCA.crl("2027-01-01", LINK);
    assertRefused("revocation list", 1, trusting(CSCA.certificate(), LINK.certificate(), crl));
  }

  @Test
  void aDocumentSignerNeverBecomesAnAuthority() {
    TrustStore trust = trusting(CSCA.certificate(), Party.SIGNER.certificate());
    assertVerdict(Verdict.UNKNOWN_ISSUER, verify(Party.signer().issuedBy(Party.SIGNER), trust));
  }

  @Test
  void anLdifCannotVouchForItself() {
    byte[] ldif = Formats.ldif("userCertificate;binary", CSCA.certificate());
    assertRefused("nothing vouches", 0, trusting(ldif));
    assertEquals(1, trusting(ldif, CSCA.certificate()).authorityCount());
  }

  @Test
  void theNewestKeyRevokesForItsCountryAndNoOtherDoes() {
    byte[] newer = LINK.crl("2027-01-01", Party.SIGNER);
    TrustStore linked = trusting(CSCA.certificate(), LINK.certificate(), newer);
    assertCause(Verdict.INVALID, "revocation", "revoked", verify(Party.SIGNER, linked));
    assertRefused("No trusted key", 1, trusting(CSCA.certificate(), newer));

    Party impostor = new Party(FOREIGN.keys(), CSCA.name(), null, FOREIGN.algorithm());
    for (Party issuer : List.of(FOREIGN, impostor)) {
      byte[] crl = issuer.crl("2027-01-01", Party.SIGNER);
      Verification result =
          verify(Party.SIGNER, trusting(CSCA.certificate(), FOREIGN.certificate(), crl));
      assertVerdict(Verdict.SIGNED_ONLY, result);
      assertEquals(List.of("crl-missing"), Outcomes.notes(result));
    }
  }

  @Test
  void theStoreSuppliesASignerThatTheDocumentLeavesOut() throws Exception {
    Specimen specimen = new Specimen();
    byte[] full = Party.SIGNER.signedData(Specimen.SOD_TYPE, specimen.hashList(), ASN1Encoding.DER);
    byte[] bare =
        CMSSignedData.replaceCertificatesAndCRLs(new CMSSignedData(full), null, null, null)
            .getEncoded();
    assertCause(
        Verdict.INCOMPLETE,
        "signature",
        "does not carry",
        Specimen.verify(specimen.read().sod(bare)));
    byte[] ldif =
        Formats.ldif(
            "userCertificate;binary", LIST_SIGNER.certificate(), Party.SIGNER.certificate());
    assertVerdict(
        Verdict.SIGNED_ONLY,
        Specimen.verify(specimen.read().sod(bare), trusting(CSCA.certificate(), ldif)));
    assertVerdict(
        Verdict.UNKNOWN_ISSUER, Specimen.verify(specimen.read().sod(bare), trusting(ldif)));
  }

  @Test
  void aDamagedEntryIsNamedAndTheOthersLoad() {
    byte[] cut = Arrays.copyOf(FOREIGN.certificate(), 100);
    byte[] ldif = Formats.ldif("userCertificate;binary", cut, LINK.certificate());
    assertRefused("source 1, line 4", 2, trusting(CSCA.certificate(), ldif));

    String good = Formats.pem("CERTIFICATE", CSCA.certificate());
    String other = Formats.pem("CERTIFICATE", FOREIGN.certificate());
    assertRefused(
        "line 1: unreadable",
        1,
        trusting((other.replaceFirst("\nM", "\n*") + good).getBytes(US_ASCII)));
    assertRefused(
        "no END line", 1, trusting((other.substring(0, 200) + "\n" + good).getBytes(US_ASCII)));

    byte[] list = LIST_SIGNER.masterList(new byte[] {0x30, 3, 2, 1, 0}, FOREIGN.certificate());
    assertRefused("source 1, certificate 1", 2, trusting(CSCA.certificate(), list));
  }

  @Test
  void aFolderIsReadWithThoseBelowItAndItsStrayFilesAreNamed() throws IOException {
    Files.write(Files.createDirectory(folder.resolve("below")).resolve("any name"), LIST);
    Files.write(folder.resolve("root.txt"), CSCA.certificate());
    Files.writeString(folder.resolve(".DS_Store"), "skipped");
    Files.writeString(folder.resolve("download.ml"), "<html>Please log in</html>");
    assertRefused("download.ml: unreadable", 2, TrustStore.builder().add(folder.toFile()).build());
    assertThrows(
        IOException.class, () -> TrustStore.builder().add(folder.resolve("absent").toFile()));
  }

  @Test
  void otherKindsOfFileAreCalledByTheirName() {
    assertRefused("empty", 0, trusting(new byte[0]));
    assertRefused("unpack", 0, trusting(new byte[] {'P', 'K', 3, 4}));
    assertRefused(
        "is a key",
        0,
        trusting(Formats.pem("PUBLIC KEY", Party.RSA.getPublic().getEncoded()).getBytes(US_ASCII)));
  }

  @Test
  void aNameCannotSteerATerminal() {
    TrustEntry entry =
        trusting(Party.authority("C=UT,CN=a\u001B[2J\u202Eb").selfSigned().certificate())
            .entries()
            .get(0);
    assertEquals("C=UT,CN=a?[2J?b", entry.subject());
  }

  @Test
  void aBuiltStoreDoesNotChange() throws IOException {
    TrustStore.Builder builder = TrustStore.builder().add("csca", CSCA.certificate());
    TrustStore first = builder.build();
    builder.add("list", LIST).add("signer", Party.SIGNER.certificate()).build();
    assertEquals(1, first.entries().size());
    assertFalse(first.countries().contains("AT"));
  }
}
