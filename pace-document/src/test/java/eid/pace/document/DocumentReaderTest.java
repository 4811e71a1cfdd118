package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceNotOfferedException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.Suite;
import eid.pace.WrongPasswordException;
import eid.pace.document.internal.session.ReaderFriend;
import eid.pace.document.internal.session.Unlocker;
import eid.pace.internal.friend.Core;
import eid.pace.sim.Cipher;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DocumentReaderTest {
  private static final PaceTerminal TERMINAL = new PaceTerminal(new SecureRandom()::nextBytes);

  private final DocumentReader reader = new DocumentReader(Tap.TRUST);

  @Test
  void prefersTheMappingAndThenRunsNoOtherProof() throws IOException {
    SimulatedCard card =
        Tap.small(Profile.PASSPORT_CAM_SIGNED)
            .chipAuthentication(Cipher.AES_128, 13)
            .activeAuthenticationEcdsa(13)
            .build();
    Tap tap = new Tap(card);
    Document document = tap.read(reader);
    assertEquals(Verdict.GENUINE, document.verdict());
    assertTrue(document.suite().isChipAuthenticationMapping());
    assertEquals(0, tap.count("0C2241|0C88"));

    tap = new Tap(card);
    PaceOptions generic = PaceOptions.defaults().withSuiteFilter(Suite::isGenericMapping);
    assertEquals(Verdict.GENUINE, tap.read(reader.withOptions(generic)).verdict());
    assertEquals("1 0", tap.chipAuthentications() + " " + tap.count("0C88"));
  }

  @ParameterizedTest
  @EnumSource(names = {"PASSPORT_CA", "PASSPORT_CAM_SIGNED"})
  void aServersChallengeIsSignedWhateverOtherProofRan(Profile profile) throws IOException {
    SimulatedCard card = Tap.small(profile).activeAuthenticationEcdsa(13).build();
    ServerVerifier server = new ServerVerifier(Tap.TRUST);
    byte[] challenge = server.newChallenge();
    Document read = new Tap(card).read(reader.withChallenge(challenge));
    Document checked = server.verify(read.export(), challenge);
    assertEquals(Verdict.GENUINE, checked.verdict(), Tap.explain(checked));
    assertEquals(read.mrz(), checked.mrz());
  }

  @Test
  void takesBacOnlyIfAllowed() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA_BAC).build();
    Tap tap = new Tap(card);
    assertThrows(PaceNotOfferedException.class, () -> tap.read(reader));
    assertThrows(
        PaceNotOfferedException.class, () -> tap.read(reader.withUnprotectedAllowed(true)));
    assertEquals(0, tap.handshakes());
    assertEquals(Access.BAC, new Tap(card).read().access());
  }

  @Test
  void takesAChipWithoutAccessControlOnlyIfAllowed() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_AA_RSA, Quirk.NO_ACCESS_CONTROL).build();
    assertThrows(PaceNotOfferedException.class, () -> new Tap(card).read(reader));
    PaceException refusal = assertThrows(PaceException.class, () -> new Tap(card).read());
    assertTrue(refusal.getMessage().contains("no access control"), refusal.getMessage());
    Document document = new Tap(card).read(reader.withUnprotectedAllowed(true));
    assertEquals(Verdict.GENUINE, document.verdict(), Tap.explain(document));
    assertEquals(Access.NONE, document.access());
  }

  @Test
  void aWrongPasswordIsTriedOnce() {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CAM_SIGNED).build();
    for (Password wrong : List.of(Password.can("000000"), Password.pin("000000".toCharArray()))) {
      Tap tap = new Tap(card);
      assertThrows(WrongPasswordException.class, () -> reader.read(tap, wrong));
      assertEquals(1, tap.handshakes());
    }
    assertEquals(2, card.pinTriesLeft());
  }

  @Test
  void readsTheChosenGroupsThatEfSodListsAndNoOthers() throws IOException {
    SimulatedCard card =
        Tap.small(Profile.PASSPORT_CA)
            .file(0x0107, DetailsTest.dg7())
            .file(0x010B, DetailsTest.dg11())
            .file(0x010C, DetailsTest.dg12())
            .build();
    Tap tap = new Tap(card);
    Document document = tap.read(reader.withDataGroups(7, 11, 16));
    assertEquals(Verdict.GENUINE, document.verdict());
    assertEquals(
        Set.of("EF.CardAccess", "EF.SOD", "DG1", "DG7", "DG11", "DG14"), document.files().keySet());
    assertEquals(0, tap.count("0CB0(82|8C|90|9E)|0CA402"));
    assertEquals("TRAVEL AGENT", document.personalDetails().profession());
    assertEquals(16, document.signatures().get(0).width());
    assertNull(document.portrait());
  }

  @Test
  void aFileThatDoesNotParseKeepsItsBytesAndLosesNoOther() throws IOException {
    byte[] broken = Lds.HEX.parseHex("6B045F0E0941");
    Document document =
        new Tap(Tap.small(Profile.PASSPORT_CA).file(0x010B, broken).build())
            .read(reader.withDataGroups(2, 11));
    assertEquals(Verdict.GENUINE, document.verdict());
    assertNull(document.personalDetails());
    assertEquals(Set.of("DG11"), document.problems().keySet());
    assertNotNull(document.portrait());
    document.dataGroup(11)[0] = 0;
    document.files().get("DG11")[1] = 0;
    assertArrayEquals(broken, document.dataGroup(11));
  }

  @Test
  void aFileThatEndsEarlyIsWithheld() throws IOException {
    Document document =
        new Tap(Tap.small(Profile.PASSPORT_CA, Quirk.FILE_SHORTER_THAN_CLAIMED).build())
            .read(reader.withDataGroups(2, 11));
    assertEquals(Verdict.INCOMPLETE, document.verdict());
    assertTrue(Tap.explain(document).contains("ends after 300 of 400"), Tap.explain(document));
  }

  @Test
  void readsTheUnsignedFilesOnRequest() throws IOException {
    Document document =
        new Tap(
                Tap.small(Profile.PASSPORT_CA, Quirk.BUFFER_2K_ANNOUNCED, Quirk.BARE_ERROR_UNDER_SM)
                    .build())
            .read(reader.withChipInfo(true));
    assertEquals(Verdict.GENUINE, document.verdict());
    assertEquals(List.of(1, 2, 14), document.chipInfo().dataGroups());
    assertEquals(2048, document.chipInfo().longestResponse());
  }

  @Test
  void progressRisesInSmallStepsOverTheWholeDocument() throws IOException {
    List<Integer> seen = new ArrayList<>();
    new Tap(Tap.card(Profile.PASSPORT_CA))
        .read(reader.withExtendedLength(false).withProgress(seen::add));
    assertEquals(List.of(0, 100), List.of(seen.get(0), seen.get(seen.size() - 1)));
    for (int i = 2; i < seen.size(); i++) {
      int step = seen.get(i) - seen.get(i - 1);
      assertTrue(step >= 1 && step <= 3, seen.toString());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PASSPORT_CA", "PASSPORT_AA_ECDSA"})
  void stopsBeforeTheNextCommandOnceItIsCancelled(Profile profile) throws IOException {
    SimulatedCard card = Tap.small(profile).build();
    Tap whole = new Tap(card);
    whole.read(reader);
    for (int sent = 0; sent < whole.commands.size(); sent++) {
      int limit = sent;
      Tap tap = new Tap(card);
      assertThrows(
          CancellationException.class,
          () -> tap.read(reader.withCancellation(() -> tap.commands.size() >= limit)));
      assertEquals(limit, tap.commands.size());
    }
  }

  @Test
  void finishesAHandshakeThatHasChargedATryBeforeItStops() {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA, Quirk.PIN_TRY_CHARGED_AT_STEP_1).build();
    Tap tap = new Tap(card);
    assertThrows(
        CancellationException.class,
        () -> tap.readWithPin(reader.withCancellation(() -> tap.count("1086") > 0)));
    assertEquals(3, card.pinTriesLeft());
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Tap tap = new Tap(Tap.small(Profile.PASSPORT_CA).build());
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, () -> tap.read(reader));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @ParameterizedTest
  @CsvSource({"PASSPORT_CA, PACE", "PASSPORT_AA_RSA, PACE", "PASSPORT_CA_BAC, BAC"})
  void readsThroughAnOpenChannelAndClosesIt(Profile profile, Access access) throws IOException {
    SimulatedCard.Builder design = Tap.small(profile);
    SecureChannel channel = open(design.build(), Tap.WITH_BAC);
    Document document = reader.read(channel);
    assertEquals(Verdict.GENUINE, document.verdict(), Tap.explain(document));
    assertEquals(access, document.access());
    assertFalse(channel.isOpen());
    Document clone = reader.read(open(design.forgery(Forgery.CLONE).build(), Tap.WITH_BAC));
    assertEquals(Verdict.INVALID, clone.verdict());
    assertNotNull(clone.portrait());
  }

  @Test
  void countsTheMappingOfAnOpenChannel() throws IOException {
    PaceOptions mapping =
        PaceOptions.defaults().withSuiteFilter(Suite::isChipAuthenticationMapping);
    SecureChannel channel = open(Tap.small(Profile.PASSPORT_CAM_SIGNED).build(), mapping);
    assertEquals(Verdict.GENUINE, reader.read(channel).verdict());
  }

  @Test
  void readsThroughAReaderThatHoldsTheKeysItself() throws IOException {
    SecureChannel inReader = open(Tap.small(Profile.PASSPORT_AA_RSA).build(), Tap.WITH_BAC);
    Document document =
        reader.read(
            Core.get()
                .unprotected(
                    command -> inReader.transmit(command),
                    inReader.cardAccess(),
                    null,
                    null,
                    null));
    assertEquals(Verdict.GENUINE, document.verdict(), Tap.explain(document));
    assertEquals(Access.PACE, document.access());
  }

  @Test
  void runsASuspendedPinInsideTheChannelOfTheCan() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA, Quirk.PIN_SUSPENDED).build();
    SecureChannel outer = TERMINAL.establish(new Tap(card), Password.can(card.can()));
    Document document =
        reader
            .withOptions(PaceOptions.defaults().withLastTryAllowed(true))
            .read(outer, Password.pin(card.pin().toCharArray()));
    assertEquals(Verdict.GENUINE, document.verdict(), Tap.explain(document));
  }

  @ParameterizedTest
  @CsvSource({"PASSPORT_CA, 32", "PASSPORT_CAM_SIGNED, 32", "PASSPORT_CA_BAC, 10"})
  void anUnlockerRunsAfterTheProofOnEachChannel(Profile profile, int idLength) throws IOException {
    SimulatedCard.Builder design = withFingerprints(profile).quirk(Quirk.BARE_ERROR_UNDER_SM);
    List<String> calls = new ArrayList<>();
    DocumentReader inspector =
        unlocking(
            (channel, id, key) -> {
              assertEquals(idLength + " 32", id.length + " " + key.length);
              assertTrue(
                  idLength > 10 || "ZX4K71M059".equals(new String(id, StandardCharsets.US_ASCII)));
              calls.add(Lds.HEX.formatHex(key));
            });
    assertEquals(Verdict.GENUINE, new Tap(design.build()).read(inspector).verdict());
    assertEquals(2, Set.copyOf(calls).size());
    new Tap(design.forgery(Forgery.CLONE).build()).read(inspector);
    assertEquals(2, calls.size(), "a clone must not be shown the terminal's credentials");
  }

  @Test
  void anUnlockersRefusalLeavesTheReadAsItIs() {
    List<PaceException> thrown = new ArrayList<>();
    DocumentReader inspector =
        unlocking(
            (channel, id, key) -> {
              thrown.add(assertThrows(CardRefusedException.class, () -> channel.readFile(0x0A0A)));
              throw thrown.get(0);
            });
    Tap tap = new Tap(withFingerprints(Profile.PASSPORT_CA).build());
    PaceException failure = assertThrows(PaceException.class, () -> tap.read(inspector));
    assertEquals(1, thrown.size());
    assertSame(thrown.get(0), failure);
  }

  @Test
  void readingEfCardAccessBeforehandDoesNotExcuseADowngrade() throws IOException {
    SimulatedCard.Builder design = Tap.small(Profile.PASSPORT_CA);
    assertEquals(Verdict.GENUINE, readWithKnownOffer(design.build()).verdict());
    Document forged = readWithKnownOffer(design.forgery(Forgery.DOWNGRADE).build());
    Outcomes.assertCause(Verdict.INVALID, "downgrade", "EF.CardAccess", forged.verification());
  }

  private static Document readWithKnownOffer(SimulatedCard card) throws IOException {
    Tap tap = new Tap(card);
    return tap.read(Tap.reader().withOptions(Tap.WITH_BAC.withCardAccess(CardAccess.read(tap))));
  }

  @Test
  void refusesSettingsThatCannotBeMeant() {
    assertThrows(IllegalArgumentException.class, () -> reader.withDataGroups(2, 17));
    assertThrows(IllegalArgumentException.class, () -> reader.withChallenge(new byte[7]));
    assertThrows(IllegalArgumentException.class, () -> reader.withReadSize(0));
    assertThrows(IllegalArgumentException.class, () -> reader.read(null, Password.can("123456")));
  }

  private interface Step {
    void run(SecureChannel channel, byte[] idPicc, byte[] key) throws PaceException;
  }

  private static DocumentReader unlocking(Step step) {
    return ReaderFriend.withUnlocker(
        Tap.reader().withDataGroups(3, 4),
        new Unlocker() {
          @Override
          public byte[] chat() {
            return null;
          }

          @Override
          public void unlock(SecureChannel channel, List<byte[]> ids, byte[] key)
              throws PaceException {
            byte[] id = ids.get(0);
            step.run(channel, id, key);
          }
        });
  }

  private static SimulatedCard.Builder withFingerprints(Profile profile) {
    return Tap.small(profile)
        .lockedFile(0x0103, Lds.HEX.parseHex("630100"))
        .lockedFile(0x0104, Lds.HEX.parseHex("760100"));
  }

  private static SecureChannel open(SimulatedCard card, PaceOptions options) throws PaceException {
    return TERMINAL.establish(new Tap(card), Password.mrz(card.mrz()), options);
  }
}
