package examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.eac.CardChallenge;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.ChipProof;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.EidClient;
import eid.pace.eac.EidOffer;
import eid.pace.eac.EidReader;
import eid.pace.eac.EidRequest;
import eid.pace.eac.EidResult;
import eid.pace.eac.EidServer;
import eid.pace.eac.InspectionSystem;
import eid.pace.eac.Right;
import eid.pace.eac.Rights;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalProof;
import eid.pace.eac.TerminalSigners;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.sim.TestTerminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/eac.md. */
class EacExamplesTest {
  private final List<String> shown = new ArrayList<>();
  private final char[] pin = "654321".toCharArray();

  @TempDir Path folder;

  private static TrustStore trust() throws IOException {
    return TrustStore.builder().add("csca", TestCsca.certificate()).build();
  }

  private TerminalCredentials load(TestTerminal terminal) throws IOException {
    terminal.writeTo(folder);
    File certificateFolder = folder.toFile();
    byte[] keyFile = terminal.privateKey();

    CertificateChain chain = CertificateChain.of(CvCertificate.read(certificateFolder));
    TerminalCredentials credentials =
        TerminalCredentials.of(chain, TerminalSigners.fromPkcs8(keyFile));
    return credentials;
  }

  private void show(String text) {
    shown.add(text);
  }

  @Test
  void readsTheApplication() throws IOException {
    TrustStore trust = trust();
    TerminalCredentials credentials = load(TestTerminal.forEid());
    CardTransport transport = SimulatedCard.create(Profile.EID_CARD)::transmit;

    EidReader reader = new EidReader(trust, credentials);
    EidRequest request = EidRequest.of(Right.GIVEN_NAMES, Right.FAMILY_NAME).withMinimumAge(18);
    reader.check(request);
    request.rights().consentTexts().forEach(this::show);

    EidResult result = reader.read(transport, Password.pin(pin), request);
    if (result.verdict() == Verdict.GENUINE && result.ageReached().orElse(false)) {
      show("Welcome, " + result.givenNames().orElse(""));
    }

    assertTrue(shown.contains("Read your family name"));
    assertEquals("Welcome, ODALYS WREN", shown.get(3));
  }

  @Test
  void readsInTwoHalves() throws IOException {
    TestTerminal shop = TestTerminal.forEid();
    EidReader reader =
        new EidReader(
            trust(), load(shop).withDescription(CertificateDescription.parse(shop.description())));
    EidRequest request = EidRequest.of(Right.FAMILY_NAME);
    CardTransport transport = SimulatedCard.create(Profile.EID_CARD)::transmit;
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);

    EidServer server = reader.serve(request);
    EidOffer offer = server.offer(); // server to client

    EidClient client = new EidClient(transport, offer, new Date());
    show(offer.description().subjectName());
    CardChallenge challenge = // client to server
        client.open(
            offer.requiredRights(),
            options -> terminal.establish(transport, Password.pin(pin), options));

    TerminalProof signed = server.sign(challenge); // server to client
    ChipProof proof = client.authenticate(signed); // client to server
    EidResult result = server.read(proof, client); // each command there and back

    assertEquals("QUILLFEATHER", result.familyName().get());
  }

  @Test
  void readsFingerprints() throws IOException {
    TrustStore trust = trust();
    TerminalCredentials credentials = load(TestTerminal.forPassports());
    SimulatedCard card = SimulatedCard.create(Profile.PASSPORT_EAC);
    CardTransport transport = card::transmit;
    String mrz = card.mrz();

    InspectionSystem system =
        new InspectionSystem(new DocumentReader(trust), credentials, Rights.of(Right.FINGERPRINTS));
    Document document = system.read(transport, Password.mrz(mrz));
    byte[] fingerprints = document.dataGroup(3);

    assertArrayEquals(card.file(0x0103), fingerprints);
  }
}
