package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import net.sf.scuba.smartcards.CardServiceException;
import org.jmrtd.cert.CVCertificateFactorySpi;
import org.jmrtd.cert.CardVerifiableCertificate;
import org.jmrtd.lds.CVCAFile;
import org.jmrtd.lds.icao.DG3File;
import org.jmrtd.lds.icao.DG4File;
import org.jmrtd.protocol.EACCAResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JMRTD runs Terminal Authentication 1 against the passport with fingerprints. */
class FingerprintsTest {
  private static final String READ_DG3 = "00B0830001";
  private static final String READ_DG4 = "00B0840001";

  private final SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_EAC);

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true"})
  void givesTheGroupsToAnInspectionSystem(boolean bac, boolean rsa) throws Exception {
    Inspection inspection = new Inspection(card, bac);
    assertEquals("6982", inspection.secure(READ_DG3));
    EACCAResult chip = inspection.authenticateChip();
    assertEquals("6982", inspection.secure(READ_DG3));
    TestTerminal terminal = TestTerminal.forPassports();
    authenticate(inspection, chip, rsa ? terminal.withRsa() : terminal, 2);

    byte[] fingers = inspection.read(0x0103);
    assertArrayEquals(card.file(0x0103), fingers);
    var finger = new DG3File(new ByteArrayInputStream(fingers)).getFingerInfos().get(0);
    assertEquals(48, finger.getFingerImageInfos().get(0).getWidth());
    assertTrue(
        new DG4File(new ByteArrayInputStream(inspection.read(0x0104))).getIrisInfos().isEmpty());
    assertEquals("6982", new Inspection(card, bac).secure(READ_DG3));
  }

  @Test
  void eachGroupHasItsOwnRight() throws Exception {
    Inspection inspection = new Inspection(card, false);
    authenticate(
        inspection, inspection.authenticateChip(), TestTerminal.forPassports().withRights(2), 2);
    assertEquals("6982", inspection.secure(READ_DG3));
    assertEquals("769000", inspection.secure(READ_DG4));
  }

  @Test
  void theChipProvesItselfFirstAndTheSignatureNamesThatRun() throws Exception {
    EACCAResult earlier = new Inspection(card, false).authenticateChip();
    Inspection inspection = new Inspection(card, false);
    assertEquals("6982", inspection.secure("0084000008"));
    inspection.authenticateChip();
    assertEquals("6985", inspection.secure("0084000008"));
    assertThrows(
        CardServiceException.class,
        () -> authenticate(inspection, earlier, TestTerminal.forPassports(), 2));
    assertTrue(inspection.link.lastResponse().endsWith("6300"));
    assertEquals("6982", inspection.secure(READ_DG3));
  }

  @Test
  void anOldCardKeepsTheLinkThatItIsSent() throws Exception {
    SimulatedCard old =
        SimulatedCard.builder(Profile.PASSPORT_EAC)
            .certificateAuthorities("UTCVCAPAS00001", null)
            .build();
    Inspection first = new Inspection(old, false);
    authenticate(first, first.authenticateChip(), TestTerminal.forPassports(), 1);
    old.reset();
    Inspection second = new Inspection(old, false);
    String file = second.secure("00B09C0024");
    CVCAFile names = new CVCAFile(new ByteArrayInputStream(Der.hex(file), 0, 36));
    assertEquals("UTCVCAPAS00002", names.getCAReference().getName());
    assertEquals("UTCVCAPAS00001", names.getAltCAReference().getName());
    authenticate(second, second.authenticateChip(), TestTerminal.forPassports(), 2);
    assertEquals("639000", second.secure(READ_DG3));
  }

  private static void authenticate(
      Inspection inspection, EACCAResult chip, TestTerminal terminal, int skipped)
      throws Exception {
    List<CardVerifiableCertificate> chain = new ArrayList<>();
    for (byte[] encoded : terminal.certificates()) {
      chain.add(
          (CardVerifiableCertificate)
              new CVCertificateFactorySpi()
                  .engineGenerateCertificate(new ByteArrayInputStream(encoded)));
    }
    chain.subList(0, skipped).clear();
    boolean rsa = chain.get(chain.size() - 1).getSigAlgName().contains("RSA");
    PrivateKey key =
        KeyFactory.getInstance(rsa ? "RSA" : "EC")
            .generatePrivate(new PKCS8EncodedKeySpec(terminal.privateKey()));
    // JMRTD takes a CVCA's certificate for the root, and would not send it.
    while (chain.size() > 2) {
      CardVerifiableCertificate link = chain.remove(0);
      byte[] issuer = Der.ascii(link.getAuthorityReference().getName());
      byte[] contents = Der.join(link.getCertBodyData(), Der.object(0x5F37, link.getSignature()));
      assertEquals(
          "9000",
          inspection.secure(EidApplicationTest.command("002281B6", Der.object(0x83, issuer))));
      assertEquals("9000", inspection.secure(EidApplicationTest.command("002A00BE", contents)));
    }
    var root = chain.get(0).getAuthorityReference();
    if (inspection.pace == null) {
      inspection.service.doEACTA(root, chain, key, null, chip, Mrz.DOCUMENT_NUMBER);
    } else {
      inspection.service.doEACTA(root, chain, key, null, chip, inspection.pace);
    }
  }
}
