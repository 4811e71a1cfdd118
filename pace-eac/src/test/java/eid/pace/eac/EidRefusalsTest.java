package eid.pace.eac;

import static eid.pace.eac.Fixtures.HEX;
import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.refused;
import static eid.pace.eac.Simulated.SHOP;
import static eid.pace.internal.iso7816.TlvWriter.encode;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.BoundedTransport;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.Password;
import eid.pace.PasswordSuspendedException;
import eid.pace.WrongPasswordException;
import eid.pace.document.Check;
import eid.pace.document.TrustStore;
import eid.pace.document.Verdict;
import eid.pace.eac.EacException.Reason;
import eid.pace.eac.EidValue.Status;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal has its name, comes as early as it can, and never runs PACE again. */
class EidRefusalsTest {
  private static final EidRequest NAME = EidRequest.of(Right.FAMILY_NAME);

  private static EidReader reader;

  private final SimulatedCard.Builder card = SimulatedCard.builder(Profile.EID_CARD);

  @BeforeAll
  static void loadCredentials() throws IOException {
    reader = Simulated.reader(SHOP);
  }

  private static TestTerminal validIn(int year) {
    return SHOP.withValidity(LocalDate.of(year, 1, 1), LocalDate.of(year, 12, 31));
  }

  private static void assertRanPaceOnce(Simulated link) {
    assertEquals(1, link.handshakes());
    assertEquals(3, link.card.pinTriesLeft());
  }

  private void refusedWithoutACommand(
      Reason reason, String words, EidReader with, EidRequest request) {
    Simulated link = new Simulated(card);
    refused(reason, words, () -> with.check(request));
    refused(reason, words, () -> link.read(with, request));
    assertEquals(List.of(), link.commands);
  }

  @Test
  void whatNeedsNoCardIsRefusedBeforeAnyCommand() throws IOException {
    refusedWithoutACommand(Reason.EXPIRED, "2029-12-31", Simulated.reader(validIn(2029)), NAME);
    refusedWithoutACommand(
        Reason.NOT_YET_VALID, "2031-01-01", Simulated.reader(validIn(2031)), NAME);
    EidReader nameOnly = Simulated.reader(SHOP.withRights(0x1000));
    refusedWithoutACommand(
        Reason.WRONG_RIGHTS, "reached an age", nameOnly, NAME.withMinimumAge(18));
    refusedWithoutACommand(
        Reason.WRONG_RIGHTS, "address", nameOnly, NAME.withOptional(Right.ADDRESS));
    refusedWithoutACommand(
        Reason.WRONG_RIGHTS,
        "inspection system",
        new EidReader(Simulated.trust(), Simulated.bare(TestTerminal.forPassports())),
        NAME);
    refusedWithoutACommand(
        Reason.WRONG_SECTOR_KEY,
        "none was given",
        new EidReader(Simulated.trust(), Simulated.bare(SHOP)),
        EidRequest.of(Right.PSEUDONYM));

    Simulated link = new Simulated(card);
    refused(
        Reason.WRONG_RIGHTS,
        "without your PIN",
        () -> nameOnly.read(link, Password.can(link.card.can()), NAME));
    assertThrows(
        IllegalArgumentException.class,
        () -> reader.read(link, Password.mrz(link.card.mrz()), NAME));
    assertEquals(List.of(), link.commands);
  }

  @Test
  void aPassportOrAShortReaderIsRefusedBeforePace() {
    Simulated passport = new Simulated(SimulatedCard.builder(Profile.PASSPORT_EAC));
    refused(Reason.UNSUPPORTED_CARD, "no eID application", () -> passport.read(reader, NAME));
    assertEquals(0, passport.handshakes());

    Simulated link = new Simulated(card);
    refused(
        Reason.NO_EXTENDED_LENGTH,
        "extended length",
        () -> reader.read(new ShortLink(link), link.pin(), NAME));
    assertEquals(List.of(), link.commands);
  }

  @Test
  void aWrongPinCostsOneTryAndTheLastIsKept() {
    Simulated link = new Simulated(card);
    for (int left = 2; left >= 1; left--) {
      assertThrows(
          WrongPasswordException.class,
          () -> reader.read(link, Password.pin("000000".toCharArray()), NAME));
      assertEquals(left, link.card.pinTriesLeft());
    }
    assertThrows(PasswordSuspendedException.class, () -> link.read(reader, NAME));
    assertEquals(2, link.handshakes());
  }

  @Test
  void theCardTrustsAnotherCvca() {
    Simulated link = new Simulated(card.certificateAuthorities("UTOTHER00007", null));
    refused(Reason.UNKNOWN_TRUST_POINT, "UTOTHER00007", () -> link.read(reader, NAME));
    assertRanPaceOnce(link);
  }

  @Test
  void theChainHasExpiredByTheCardsOwnDate() throws IOException {
    Simulated link = new Simulated(card);
    link.read(Simulated.reader(validIn(2031)).withTime(noonOf("2031-01-01")), NAME);
    link.commands.clear();
    EidReader outdated = Simulated.reader(validIn(2030));
    assertEquals(
        0x6984,
        refused(Reason.CERTIFICATE_REFUSED, "own date", () -> link.read(outdated, NAME))
            .statusWord());
    assertRanPaceOnce(link);
  }

  @Test
  void aCardThatOnlyAnnouncesTheProtocolsRefusesTheChain() {
    Simulated link = new Simulated(SimulatedCard.builder(Profile.GERMAN_EID));
    refused(Reason.UNSUPPORTED_CARD, "Terminal Authentication", () -> link.read(reader, NAME));
    assertRanPaceOnce(link);
  }

  @Test
  void aFaultySignatureNeverReachesTheCard() throws IOException {
    TerminalSigner key = TerminalSigners.fromPkcs8(SHOP.privateKey());
    AtomicInteger calls = new AtomicInteger();
    TerminalSigner faulty =
        (algorithm, message) ->
            key.sign(algorithm, calls.getAndIncrement() == 0 ? message : new byte[1]);
    EidReader with =
        new EidReader(
            Simulated.trust(), TerminalCredentials.of(Simulated.bare(SHOP).chain(), faulty));
    Simulated link = new Simulated(card);
    refused(Reason.WRONG_KEY, "UTTERMSIM00001", () -> link.read(with, NAME));
    assertEquals(0, link.count("0C82"));
    assertRanPaceOnce(link);
  }

  @ParameterizedTest
  @CsvSource({
    "WRONG_SIGNATURE, INVALID, 0", "REPLACED_KEY, INVALID, 0", "REVOKED_SIGNER, INVALID, 0",
    "DOWNGRADE, INVALID, 0", "WITHHELD_KEY_FILE, INCOMPLETE, 0", "REFUSED_PROOF, INCOMPLETE, 1",
    "CLONE, INVALID, 1"
  })
  void aForgedCardIsNotAskedForData(Forgery forgery, Verdict verdict, int chipAuthentications)
      throws IOException {
    Simulated link = new Simulated(card.forgery(forgery));
    EidResult result = link.read(reader, NAME.withMinimumAge(18));
    assertEquals(verdict, result.verdict(), result.verification().checks().toString());
    assertEquals(Status.FAILED, result.familyName().status());
    assertEquals(Status.FAILED, result.ageReached().status());
    assertEquals(chipAuthentications, link.count("0C2241A4"));
    assertEquals(0, link.count("0CA4040C"));
    assertRanPaceOnce(link);
  }

  @Test
  void anUntrustedIssuerGivesDataWithALowerVerdict() throws IOException {
    EidResult expired = new Simulated(card.forgery(Forgery.EXPIRED_SIGNER)).read(reader, NAME);
    assertEquals(Verdict.EXPIRED, expired.verdict());
    EidReader trustsNobody = new EidReader(TrustStore.builder().build(), Simulated.bare(SHOP));
    EidResult unknown =
        new Simulated(SimulatedCard.builder(Profile.EID_CARD)).read(trustsNobody, NAME);
    assertEquals(Verdict.UNKNOWN_ISSUER, unknown.verdict());
    assertTrue(expired.familyName().isPresent() && unknown.familyName().isPresent());
  }

  @ParameterizedTest
  @CsvSource({
    "6205130355544F, ISSUING_STATE, GENUINE, 'of the issuing state, UTO'",
    "6203130144, ISSUING_STATE, INVALID, 'DG2 names the issuing state D, but'",
    "6203130144, FAMILY_NAME, GENUINE, 'The issuing state was not read'"
  })
  void noStateSignsForAnother(String dg2, Right wanted, Verdict verdict, String words)
      throws IOException {
    EidResult result =
        new Simulated(card.eidGroup(2, HEX.parseHex(dg2))).read(reader, EidRequest.of(wanted));
    String checks = result.verification().checks().toString();
    assertEquals(verdict, result.verdict(), checks);
    assertTrue(checks.contains(words), checks);
  }

  @Test
  void aGarbledGroupLowersTheVerdictAndSparesTheOthers() throws IOException {
    card.eidGroup(4, HEX.parseHex("64030C01D6"))
        .eidGroup(19, encode(0x73, DataGroupsTest.compressed(encode(0x0C, new byte[1 << 20]))));
    EidResult result =
        new Simulated(card)
            .read(reader, NAME.withOptional(Right.GIVEN_NAMES, Right.RESIDENCE_PERMIT_1));
    assertEquals(Verdict.INCOMPLETE, result.verdict());
    assertEquals(Status.FAILED, result.givenNames().status());
    assertEquals(Status.FAILED, result.residencePermit1().status());
    assertTrue(result.familyName().isPresent());
    assertTrue(
        result.verification().checks().stream()
            .map(Check::reason)
            .anyMatch(reason -> reason.contains("64 KiB")));
  }

  @Test
  void aCardThatLeavesAfterPaceHasCostNoTry() {
    for (String header : List.of("0C2A", "0C82", "0CB0", "0C86", "8C20")) {
      Simulated link = new Simulated(card.quirk(Quirk.PIN_TWO_TRIES_LEFT));
      CardTransport leaving =
          command -> {
            if (HEX.formatHex(command).startsWith(header)) {
              throw new IOException("gone");
            }
            return link.transmit(command);
          };
      assertFalse(
          assertThrows(LinkLostException.class, () -> reader.read(leaving, link.pin(), NAME))
              .tryMayBeSpent());
      assertRanPaceOnce(link);
    }
  }

  private record ShortLink(CardTransport link) implements BoundedTransport {
    @Override
    public byte[] transmit(byte[] command) throws IOException {
      return link.transmit(command);
    }

    @Override
    public int maxCommandLength() {
      return 261;
    }

    @Override
    public int maxResponseLength() {
      return 258;
    }
  }
}
