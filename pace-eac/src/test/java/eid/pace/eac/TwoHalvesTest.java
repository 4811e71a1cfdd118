package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.flipped;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.refused;
import static eid.pace.eac.Simulated.SHOP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.SecureChannel;
import eid.pace.document.Verdict;
import eid.pace.eac.EacException.Reason;
import eid.pace.eac.EidValue.Status;
import eid.pace.internal.friend.Core;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client with the card and a server with the key, which share only the four messages. */
class TwoHalvesTest {
  private static final Date NOW = noonOf("2030-03-14");
  private static final EidRequest REQUEST =
      EidRequest.of(Right.FAMILY_NAME).withMinimumAge(18).withOptional(Right.ADDRESS, Right.SEX);

  private final Simulated link =
      new Simulated(
          SimulatedCard.builder(Profile.EID_CARD).certificateAuthorities("UTCVCASIM00001", null));

  private EidServer server;
  private EidOffer offer;
  private EidClient client;
  private SecureChannel clientsChannel;

  @BeforeEach
  void start() throws IOException {
    server = Simulated.reader(SHOP).serve(REQUEST);
    offer = server.offer();
    client = new EidClient(link, offer, NOW);
  }

  @AfterEach
  void noTryWasSpent() {
    client.close();
    server.close();
    assertTrue(link.handshakes() <= 1);
    assertEquals(3, link.card.pinTriesLeft());
  }

  private CardChallenge open(Rights granted) throws IOException {
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    return client.open(
        granted,
        options -> {
          assertArrayEquals(SHOP.description(), Core.get().descriptionOf(options));
          clientsChannel = terminal.establish(link, link.pin(), options);
          return clientsChannel;
        });
  }

  private EidOffer offerWith(
      List<CvCertificate> certificates, CertificateDescription description, byte[] questions) {
    return new EidOffer(
        certificates, description, offer.requiredRights(), offer.optionalRights(), questions);
  }

  private static CardChallenge claiming(Rights rights, CardChallenge real) {
    return new CardChallenge(
        rights, real.trustPoints(), real.cardAccess(), real.idPicc(), real.challenge());
  }

  @Test
  void theServerReadsWhatTheHolderGrantsAndTheClientSeesNoneOfIt() throws IOException {
    assertEquals("Specimen Shop", offer.description().subjectName());
    ChipProof proof =
        client.authenticate(server.sign(open(offer.requiredRights().with(Right.SEX))));
    assertFalse(clientsChannel.isOpen());

    StringBuilder relayed = new StringBuilder();
    EidResult result =
        server.read(
            proof,
            command -> {
              assertEquals(0x0C, command[0] & 0x0C);
              byte[] response = client.transmit(command);
              relayed.append(HEX.formatHex(response));
              return response;
            });
    assertEquals(Verdict.GENUINE, result.verdict());
    assertTrue(result.ageReached().get());
    assertEquals(Status.FORBIDDEN, result.addresses().status());
    assertEquals(Status.ABSENT, result.sex().status());
    assertEquals("QUILLFEATHER", result.familyName().get());
    assertFalse(relayed.toString().contains(HEX.formatHex("QUILL".getBytes(UTF_8))));
    assertFalse(relayed.toString().contains(HEX.formatHex(result.revocationId().get())));
  }

  @Test
  void aLinkThatTheOfferLacksMayComeWithTheSignature() throws IOException {
    List<CvCertificate> chain = offer.certificates();
    client =
        new EidClient(
            link,
            offerWith(
                List.of(chain.get(3), chain.get(2)), offer.description(), offer.auxiliaryData()),
            NOW);
    TerminalProof proof = server.sign(open(REQUEST.rights()));
    ChipProof answer =
        client.authenticate(
            new TerminalProof(chain.subList(1, 2), proof.ephemeralKey(), proof.signature()));
    assertEquals(Verdict.GENUINE, server.read(answer, client).verdict());
  }

  @Test
  void theCardRefusesARightThatTheClientOnlyClaims() throws IOException {
    CardChallenge challenge = claiming(REQUEST.rights(), open(offer.requiredRights()));
    EidResult result = server.read(client.authenticate(server.sign(challenge)), client);
    assertEquals(Status.FORBIDDEN, result.addresses().status());
    assertEquals(Verdict.INCOMPLETE, result.verdict());
  }

  @Test
  void theClientRefusesABadOfferBeforeAnyCommand() throws IOException {
    CertificateDescription other =
        CertificateDescription.parse(flipped(offer.description().encoded(), -1));
    byte[] questions = offer.auxiliaryData();
    refused(
        Reason.WRONG_DESCRIPTION,
        "another",
        () -> new EidClient(link, offerWith(offer.certificates(), other, questions), NOW));
    refused(Reason.EXPIRED, "2099", () -> new EidClient(link, offer, noonOf("2100-01-01")));
    List<CvCertificate> narrow = Simulated.bare(SHOP.withRights(0x1001)).chain().certificates();
    refused(
        Reason.WRONG_RIGHTS,
        "address",
        () -> new EidClient(link, offerWith(narrow, offer.description(), questions), NOW));
    refused(
        Reason.MALFORMED,
        "auxiliary",
        () ->
            new EidClient(
                link, offerWith(offer.certificates(), offer.description(), new byte[3]), NOW));
    refused(Reason.WRONG_RIGHTS, "family name", () -> open(Rights.of(Right.AGE_VERIFICATION)));
    refused(
        Reason.WRONG_RIGHTS, "given names", () -> open(REQUEST.rights().with(Right.GIVEN_NAMES)));
    assertEquals(List.of(), link.commands);
  }

  @Test
  void theServerSignsNothingBeyondItsOffer() throws IOException {
    CardChallenge real = open(REQUEST.rights());
    refused(
        Reason.WRONG_RIGHTS,
        "given names",
        () -> server.sign(claiming(REQUEST.rights().with(Right.GIVEN_NAMES), real)));
    assertThrows(IllegalStateException.class, () -> server.sign(real));
    CardChallenge tooLong =
        new CardChallenge(
            REQUEST.rights(), List.of(), real.cardAccess(), new byte[67], real.challenge());
    refused(Reason.MALFORMED, "length", () -> Simulated.reader(SHOP).serve(REQUEST).sign(tooLong));
  }

  @ParameterizedTest
  @ValueSource(strings = {"signature", "questions"})
  void theCardRefusesAChanged(String part) throws IOException {
    if (part.equals("questions")) {
      client =
          new EidClient(
              link,
              offerWith(
                  offer.certificates(), offer.description(), flipped(offer.auxiliaryData(), -1)),
              NOW);
    }
    TerminalProof real = server.sign(open(REQUEST.rights()));
    TerminalProof proof =
        part.equals("signature")
            ? new TerminalProof(List.of(), real.ephemeralKey(), flipped(real.signature(), 0))
            : real;
    assertEquals(
        0x6300,
        refused(Reason.TERMINAL_REFUSED, "signature", () -> client.authenticate(proof))
            .statusWord());
    assertFalse(clientsChannel.isOpen());
    assertThrows(IllegalStateException.class, () -> client.transmit(new byte[4]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"token", "nonce", "EF.CardSecurity"})
  void theServerRelaysNothingAfterAWrong(String part) throws IOException {
    ChipProof real = client.authenticate(server.sign(open(REQUEST.rights())));
    ChipProof forged =
        new ChipProof(
            part.equals("EF.CardSecurity") ? flipped(real.cardSecurity(), -1) : real.cardSecurity(),
            part.equals("nonce") ? flipped(real.nonce(), 0) : real.nonce(),
            part.equals("token") ? flipped(real.token(), 0) : real.token());
    int sent = link.commands.size();
    EidResult result = server.read(forged, client);
    assertEquals(Verdict.INVALID, result.verdict());
    assertEquals(Status.FAILED, result.familyName().status());
    assertEquals(sent, link.commands.size());
    assertThrows(IllegalStateException.class, () -> server.read(real, client));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0022C1A4", "0C22C1A4", "0C200081", "00240003", "0C2C0303", "FF9A0402"})
  void theClientLetsNoServerTryAPassword(String header) throws IOException {
    client.authenticate(server.sign(open(REQUEST.rights())));
    int sent = link.commands.size();
    refused(Reason.MALFORMED, "password", () -> client.transmit(HEX.parseHex(header)));
    assertEquals(sent, link.commands.size());
    assertThrows(IllegalStateException.class, () -> client.transmit(HEX.parseHex("00B00000")));
  }

  @Test
  void aClientsTextStaysOutOfTheServersMessages() throws IOException {
    CardChallenge real = open(REQUEST.rights());
    CardChallenge forged =
        new CardChallenge(
            REQUEST.rights(),
            List.of("UT\nforged"),
            real.cardAccess(),
            real.idPicc(),
            real.challenge());
    refused(Reason.UNKNOWN_TRUST_POINT, "control character", () -> server.sign(forged));
  }

  @ParameterizedTest
  @CsvSource({"8C20, 9000", "8C20, 6300", "0CB0, 6A82", "0CB0, 9000", "0CB0, ''"})
  void aClientCannotAnswerInTheCardsPlace(String header, String answer) throws IOException {
    ChipProof proof = client.authenticate(server.sign(open(REQUEST.rights())));
    CardTransport lying =
        command -> {
          byte[] real = client.transmit(command);
          return HEX.formatHex(command).startsWith(header) ? HEX.parseHex(answer) : real;
        };
    assertThrows(PaceException.class, () -> server.read(proof, lying));
  }
}
