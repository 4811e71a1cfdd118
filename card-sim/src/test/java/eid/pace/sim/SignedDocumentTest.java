package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignerDigestMismatchException;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.lds.SODFile;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceImageInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Passive Authentication by others: Bouncy Castle's CMS, the JDK's X.509 and JMRTD's parsers. */
class SignedDocumentTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ANY, names = "PASSPORT_(?!CAM$).*")
  void aSignedProfileHasNoFault(Profile profile) throws Exception {
    SimulatedCard card = SimulatedCard.create(profile);
    assertEquals(Set.of(), faults(card));
    assertArrayEquals(card.applicationFile(0x011D), new Inspection(card, true).read(0x011D));
    FaceImageInfo face = face(card);
    assertEquals(19 * 1024, face.getImageLength());
    assertEquals(480, ImageIO.read(face.getImageInputStream()).getWidth());
  }

  @ParameterizedTest
  @CsvSource({
    "CHANGED_DATA, [DG1 changed]",
    "CHANGED_PORTRAIT, [DG2 changed]",
    "CLONE, []",
    "REFUSED_PROOF, []",
    "REPLACED_KEY, '[DG14 changed, DG15 changed, EF.CardSecurity changed]'",
    "WITHHELD_KEY_FILE, '[DG14 missing, DG15 missing]'",
    "REVOKED_SIGNER, '[EF.CardSecurity revoked, EF.SOD revoked]'",
    "WRONG_SIGNATURE, '[EF.CardSecurity signature, EF.SOD signature]'",
    "UNKNOWN_ISSUER, '[EF.CardSecurity issuer, EF.SOD issuer]'",
    "EXPIRED_SIGNER, '[EF.CardSecurity expired, EF.SOD expired]'",
    "DOWNGRADE, [EF.CardAccess changed]"
  })
  void aForgeryHasJustItsOwnFault(Forgery forgery, String expected) throws Exception {
    SimulatedCard card =
        SimulatedCard.builder(Profile.PASSPORT_CAM_SIGNED)
            .chipAuthentication(Cipher.AES_128, 13)
            .activeAuthenticationRsa(1024)
            .file(0x010B, Der.object(0x6B))
            .forgery(forgery)
            .build();
    assertEquals(expected, faults(card).toString());
  }

  @Test
  void aDowngradedCardRunsWhatItOffers() throws Exception {
    Jmrtd terminal =
        new Jmrtd(SimulatedCard.builder(Profile.PASSPORT_CA).forgery(Forgery.DOWNGRADE).build());
    assertEquals("DESede", terminal.pace(PACEKeySpec.createCANKey("123456")).getCipherAlg());

    SimulatedCard bac =
        SimulatedCard.builder(Profile.PASSPORT_CA_BAC).forgery(Forgery.DOWNGRADE).build();
    assertThrows(IllegalArgumentException.class, () -> bac.file(0x011C));
    assertEquals(
        1, Inspection.only(PACEInfo.class, Inspection.dg14(bac).getSecurityInfos()).size());
  }

  /** Folders that users have saved hold these bytes, so they must not change. */
  @Test
  void theCscaIsTheSameInEveryProcess(@TempDir Path folder) throws Exception {
    TestCsca.writeTo(folder.resolve("trust"));
    byte[] certificate = Files.readAllBytes(folder.resolve("trust/csca.der"));
    assertEquals(
        "D6BEED5F5A3679FB461B95AB3FD6A7149DC97694B0B1D016C5B54D92B56AF131",
        Jmrtd.HEX.formatHex(MessageDigest.getInstance("SHA-256").digest(certificate)));
    assertArrayEquals(TestCsca.crl(), Files.readAllBytes(folder.resolve("trust/csca.crl")));
    X509Certificate csca = csca();
    csca.verify(csca.getPublicKey());
    crl().verify(csca.getPublicKey());
    assertEquals(0, csca.getBasicConstraints());
    assertTrue(csca.getKeyUsage()[5] && csca.getKeyUsage()[6]);
    assertFalse(crl().getNextUpdate().before(new Date()));
    assertEquals(
        "CN=Test CSCA for specimens only,O=PACE simulator,C=UT",
        csca.getSubjectX500Principal().getName());
  }

  @Test
  void takesAPlainJpeg() throws Exception {
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(300, 41, BufferedImage.TYPE_BYTE_GRAY), "jpeg", jpeg);
    SimulatedCard card = SimulatedCard.builder().portrait(jpeg.toByteArray()).signed().build();
    FaceImageInfo face = face(card);
    assertEquals(
        List.of(300, 41, 3), List.of(face.getWidth(), face.getHeight(), face.getColorSpace()));
    assertArrayEquals(jpeg.toByteArray(), face.getImageInputStream().readAllBytes());
    assertEquals(Set.of(), faults(card));
  }

  /** Adds what is wrong with a SignedData, and returns its content. */
  static byte[] check(String name, byte[] file, Set<String> faults) throws Exception {
    CMSSignedData data = new CMSSignedData(file);
    SignerInformation signer = data.getSignerInfos().getSigners().iterator().next();
    X509CertificateHolder certificate = data.getCertificates().getMatches(null).iterator().next();
    assertTrue(signer.getSID().match(certificate));
    try {
      if (!signer.verify(new JcaSimpleSignerInfoVerifierBuilder().build(certificate))) {
        faults.add(name + " signature");
      }
    } catch (CMSSignerDigestMismatchException e) {
      faults.add(name + " changed");
    }
    if (!certificate
        .getIssuer()
        .equals(new X509CertificateHolder(TestCsca.certificate()).getSubject())) {
      faults.add(name + " issuer");
    } else {
      assertTrue(
          certificate.isSignatureValid(new JcaContentVerifierProviderBuilder().build(csca())));
    }
    if (!certificate.isValidOn(new Date())) {
      faults.add(name + " expired");
    }
    if (crl().getRevokedCertificate(certificate.getSerialNumber()) != null) {
      faults.add(name + " revoked");
    }
    return (byte[]) data.getSignedContent().getContent();
  }

  private static Set<String> faults(SimulatedCard card) throws Exception {
    Set<String> faults = new TreeSet<>();
    byte[] sod = card.applicationFile(0x011D);
    check("EF.SOD", Arrays.copyOfRange(sod, 4, sod.length), faults);
    if (card.file(0x011D)[0] == 0x30) {
      assertNotNull(check("EF.CardSecurity", card.file(0x011D), faults));
    }
    Map<Integer, byte[]> hashes = new SODFile(stream(sod)).getDataGroupHashes();
    int[] present = new COMFile(stream(card.file(0x011E))).getTagList();
    int found = 0;
    for (var hash : hashes.entrySet()) {
      try {
        byte[] file = card.file(0x0100 + hash.getKey());
        found++;
        if (!Arrays.equals(hash.getValue(), MessageDigest.getInstance("SHA-256").digest(file))) {
          faults.add("DG" + hash.getKey() + " changed");
        }
      } catch (IllegalArgumentException absent) {
        faults.add("DG" + hash.getKey() + " missing");
      }
    }
    assertEquals(present.length, found);
    if (!faults.contains("DG14 missing")) {
      var signed = Inspection.only(PACEInfo.class, Inspection.dg14(card).getSecurityInfos());
      if (!signed.isEmpty() && !Set.copyOf(signed).equals(Set.copyOf(new Jmrtd(card).offers()))) {
        faults.add("EF.CardAccess changed");
      }
    }
    return faults;
  }

  @SuppressWarnings("deprecation")
  private static FaceImageInfo face(SimulatedCard card) throws Exception {
    return new DG2File(stream(card.file(0x0102))).getFaceInfos().get(0).getFaceImageInfos().get(0);
  }

  private static X509Certificate csca() throws Exception {
    return (X509Certificate)
        CertificateFactory.getInstance("X.509", "SUN")
            .generateCertificate(stream(TestCsca.certificate()));
  }

  private static X509CRL crl() throws Exception {
    return (X509CRL)
        CertificateFactory.getInstance("X.509", "SUN").generateCRL(stream(TestCsca.crl()));
  }

  private static InputStream stream(byte[] bytes) {
    return new ByteArrayInputStream(bytes);
  }
}
