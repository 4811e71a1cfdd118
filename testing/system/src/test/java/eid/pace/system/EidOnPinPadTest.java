package eid.pace.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceTerminal;
import eid.pace.desktop.PcscTransport;
import eid.pace.desktop.PinPad;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.eac.CardChallenge;
import eid.pace.eac.CertificateChain;
import eid.pace.eac.CertificateDescription;
import eid.pace.eac.CvCertificate;
import eid.pace.eac.EidClient;
import eid.pace.eac.EidReader;
import eid.pace.eac.EidRequest;
import eid.pace.eac.EidResult;
import eid.pace.eac.EidServer;
import eid.pace.eac.Right;
import eid.pace.eac.TerminalCredentials;
import eid.pace.eac.TerminalSigners;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestCsca;
import eid.pace.sim.TestTerminal;
import eid.pace.system.SimulatedPinPad.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Terminal and Chip Authentication after a PACE that the reader ran. */
@ExtendWith(PrivatePcsc.class)
@Execution(ExecutionMode.CONCURRENT)
class EidOnPinPadTest {
  private static final EidRequest REQUEST = EidRequest.of(Right.FAMILY_NAME);
  private static final String NAME = "QUILLFEATHER";

  @Test
  void readsInOneCallAndInTwoHalvesAndTheReaderGetsTheDescription() throws Exception {
    TestTerminal shop = TestTerminal.forEid();
    SimulatedPinPad desk = withEidCard(Dialect.CONTROL);
    SimulatedPinPad door = withEidCard(Dialect.APDU);
    Pcscd.start(desk.named("Desk"), door.named("Door"));
    EidReader reader = new EidReader(trust(), credentials(shop));

    try (PcscTransport card = PcscTransport.connect("Desk", Duration.ZERO)) {
      assertRead(reader.read(card, card.pinPad().orElseThrow().pin(), REQUEST));
    }
    try (PcscTransport card = PcscTransport.connect("Door", Duration.ZERO)) {
      PinPad pad = card.pinPad().orElseThrow();
      PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
      EidServer server = reader.serve(REQUEST);
      EidClient client = new EidClient(card, server.offer(), new Date());
      CardChallenge challenge =
          client.open(
              server.offer().requiredRights(),
              options -> terminal.establish(card, pad.pin(), options));
      assertRead(server.read(client.authenticate(server.sign(challenge)), client));
    }
    assertArrayEquals(shop.description(), desk.displayed);
    assertArrayEquals(shop.description(), door.displayed);
  }

  @Test
  void aPassportWithOnlyTheMappingsProofIsNeverGenuine() throws Exception {
    SimulatedCard passport = SimulatedCard.create(Profile.PASSPORT_CAM_SIGNED);
    Pcscd.start(new SimulatedPinPad(passport, Dialect.APDU).named("Desk"));
    try (PcscTransport card = PcscTransport.connect(Duration.ZERO)) {
      PinPad pad = card.pinPad().orElseThrow();
      Document document = new DocumentReader(trust()).read(card, pad.can(passport.can()));
      assertEquals(Verdict.INCOMPLETE, document.verdict());
    }
  }

  @Test
  void theCommandReadsTheApplication() throws Exception {
    Pcscd.start(withEidCard(Dialect.APDU).named("Desk"));
    TestTerminal shop = TestTerminal.forEid();
    Path chain = Files.createDirectory(PrivatePcsc.SCRATCH.resolve("chain"));
    for (byte[] certificate : shop.certificates()) {
      Files.write(Files.createTempFile(chain, "", ".cvcert"), certificate);
    }
    Path key = Files.write(PrivatePcsc.SCRATCH.resolve("key"), shop.privateKey());
    Path csca = Files.write(PrivatePcsc.SCRATCH.resolve("csca"), TestCsca.certificate());
    Program eid = Project.pace("eid", "--read", "family-name", "--trust", csca);
    String output = eid.with("--chain", chain, "--key", key).run().output();
    assertTrue(output.contains(NAME), output);
  }

  private static void assertRead(EidResult result) {
    assertEquals(Verdict.GENUINE, result.verdict());
    assertEquals(NAME, result.familyName().get());
  }

  private static SimulatedPinPad withEidCard(Dialect dialect) {
    SimulatedCard card = SimulatedCard.create(Profile.EID_CARD);
    return new SimulatedPinPad(card, dialect, card.pin());
  }

  private static TrustStore trust() throws IOException {
    return TrustStore.builder().add("csca", TestCsca.certificate()).build();
  }

  private static TerminalCredentials credentials(TestTerminal terminal) throws IOException {
    List<CvCertificate> chain = new ArrayList<>();
    for (byte[] certificate : terminal.certificates()) {
      chain.add(CvCertificate.parse(certificate));
    }
    return TerminalCredentials.of(
            CertificateChain.of(chain), TerminalSigners.fromPkcs8(terminal.privateKey()))
        .withDescription(CertificateDescription.parse(terminal.description()));
  }
}
