package eid.pace.document;

import static eid.pace.document.Outcomes.assertCause;
import static eid.pace.document.Outcomes.assertMentions;
import static eid.pace.document.Outcomes.assertVerdict;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.document.internal.verify.Challenges;
import eid.pace.document.internal.verify.Evidence;
import eid.pace.document.internal.verify.ExportFormat;
import eid.pace.document.internal.verify.Proof;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server believes the issuer's signatures and its own challenge, and never the phone. */
class ServerVerifierTest {
  private static final String PROOF = "active-authentication";
  private static final Specimen SPECIMEN = new Specimen().dg15(Party.RSA);

  private final ServerVerifier server = new ServerVerifier(Specimen.TRUST);

  private static byte[] exportFor(byte[] challenge) {
    return ExportFormat.encode(
        SPECIMEN.read().activeAuthentication(challenge, Party.signChallenge(challenge)).build());
  }

  private Verification verify(Evidence.Builder evidence) throws IOException {
    return server
        .verify(ExportFormat.encode(evidence.build()), server.newChallenge())
        .verification();
  }

  @ParameterizedTest
  @CsvSource({
    "PASSPORT_AA_RSA, , GENUINE",
    "PASSPORT_AA_ECDSA, , GENUINE",
    "PASSPORT_CA, , SIGNED_ONLY",
    "PASSPORT_CAM_SIGNED, , SIGNED_ONLY",
    "PASSPORT_SIGNED, , SIGNED_ONLY",
    "PASSPORT_AA_RSA, CLONE, INVALID",
    "PASSPORT_AA_RSA, CHANGED_PORTRAIT, INVALID",
    "PASSPORT_AA_RSA, REFUSED_PROOF, INCOMPLETE",
    "PASSPORT_AA_RSA, WITHHELD_KEY_FILE, INCOMPLETE",
    "PASSPORT_CA, CLONE, INVALID",
    "PASSPORT_CA, DOWNGRADE, INVALID"
  })
  void fromATapToTheServer(Profile profile, Forgery forgery, Verdict verdict) throws IOException {
    ServerVerifier verifier = new ServerVerifier(Tap.TRUST);
    byte[] challenge = verifier.newChallenge();
    var design = Tap.small(profile);
    Tap tap = new Tap((forgery == null ? design : design.forgery(forgery)).build());
    Document onPhone =
        tap.read(new DocumentReader(TrustStore.builder().build()).withChallenge(challenge));
    Document onServer = verifier.verify(onPhone.export(), challenge);
    assertVerdict(verdict, onServer.verification());
    assertEquals(onPhone.mrz().lines(), onServer.mrz().lines());
    assertArrayEquals(onPhone.portrait().image(), onServer.portrait().image());
  }

  @Test
  void aChallengeServesOnceEvenAmongThreadsAndNewerVerifiers() {
    byte[] challenge = server.newChallenge();
    byte[] export = exportFor(challenge);
    var verdicts =
        IntStream.range(0, 8)
            .parallel()
            .mapToObj(
                i ->
                    Party.unchecked(
                        () -> server.withTrust(Specimen.TRUST).verify(export, challenge).verdict()))
            .sorted()
            .toList();
    assertEquals(7, verdicts.lastIndexOf(Verdict.INCOMPLETE) + 1);
    assertEquals(Verdict.GENUINE, verdicts.get(7));
  }

  @Test
  void aRecordingShowsNothing() throws IOException {
    byte[] recorded = exportFor(server.newChallenge());
    assertCause(
        Verdict.INCOMPLETE,
        PROOF,
        "another challenge",
        server.verify(recorded, server.newChallenge()).verification());
    byte[] ownChoice = Specimen.CHALLENGE;
    assertCause(
        Verdict.INCOMPLETE,
        PROOF,
        "not from this verifier",
        server.verify(exportFor(ownChoice), ownChoice).verification());
    assertCause(Verdict.INCOMPLETE, PROOF, "no proof", verify(SPECIMEN.read()));
    assertCause(Verdict.INCOMPLETE, PROOF, "no proof", verify(SPECIMEN.read(15)));
  }

  @Test
  void thePhonesWordForAnotherProofEarnsNothing() throws IOException {
    var key = Specimen.keyInfo(Party.SIGNER.keys());
    Proof claimed = Proof.passed(key.getPublicKeyData().getOctets());
    Specimen specimen = new Specimen().dg14(Specimen.info(Specimen.PROTOCOLS + "1.2", key));
    assertVerdict(
        Verdict.SIGNED_ONLY, verify(specimen.read().chipAuthentication(claimed).mapping(claimed)));
    assertVerdict(
        Verdict.INCOMPLETE, verify(specimen.dg15(Party.RSA).read().chipAuthentication(claimed)));
  }

  @Test
  void aChallengeExpires() throws IOException {
    ServerVerifier hasty = new ServerVerifier(Specimen.TRUST, 1, TimeUnit.NANOSECONDS);
    byte[] late = hasty.newChallenge();
    assertCause(
        Verdict.INCOMPLETE, PROOF, "expired", hasty.verify(exportFor(late), late).verification());

    Challenges challenges = new Challenges(100);
    assertTrue(challenges.redeem(challenges.issue(0), 99));
    assertFalse(challenges.redeem(challenges.issue(0), 100));
  }

  @Test
  void openChallengesAreBounded() {
    Challenges challenges = new Challenges(100);
    byte[] oldest = challenges.issue(0);
    byte[] second = challenges.issue(0);
    IntStream.range(1, Challenges.MAX_OPEN).forEach(i -> challenges.issue(0));
    assertFalse(challenges.redeem(oldest, 0));
    assertTrue(challenges.redeem(second, 0));
  }

  @Test
  void anUnreadableExportIsRefusedAndSpendsTheChallenge() throws IOException {
    byte[] challenge = server.newChallenge();
    byte[] export = exportFor(challenge);
    byte[] newer = export.clone();
    newer[7] = 2;
    assertUnreadable("version 2", newer, challenge);
    assertUnreadable("cannot be read", Arrays.copyOf(export, export.length - 1), challenge);
    assertUnreadable("does not start", new byte[0], challenge);
    assertUnreadable("limit of 8 MB", Arrays.copyOf(export, ExportFormat.MAX_SIZE + 1), challenge);
    assertEquals(Verdict.INCOMPLETE, server.verify(export, challenge).verdict());
  }

  /** Phones in the field write these bytes, so they must stay readable. */
  @Test
  void version1HasTheLayoutOfTheManual() throws Exception {
    byte[] export =
        Lds.HEX.parseHex(
            "50414345444F4301A035"
                + "800177810131820130830160840161850147"
                + "86020161"
                + "87020241"
                + "880103"
                + "8900"
                + "8A020142"
                + "8B0100"
                + "8C09010203040506070899"
                + "8D024344");
    Evidence evidence =
        Evidence.builder(Evidence.Origin.CHIP)
            .sod(new byte[] {0x77})
            .cardAccess(new byte[] {0x31})
            .cardSecurity(new byte[] {0x30})
            .com(new byte[] {0x60})
            .dir(new byte[] {0x61})
            .atrInfo(new byte[] {0x47})
            .dataGroup(1, new byte[] {0x61})
            .withheld(2, "A")
            .locked(3)
            .cardAccessNotRead()
            .mapping(Proof.failed("B"))
            .chipAuthentication(Proof.passed(new byte[] {4}))
            .activeAuthentication(Specimen.CHALLENGE, new byte[] {(byte) 0x99})
            .activeAuthenticationRefused("CD")
            .build();
    assertArrayEquals(export, ExportFormat.encode(evidence));
    Evidence decoded = ExportFormat.decode(export);
    assertArrayEquals(Specimen.CHALLENGE, decoded.challenge());
    assertEquals("The reader says: A", decoded.withheld().get(2));
  }

  private void assertUnreadable(String words, byte[] export, byte[] challenge) {
    assertMentions(words, assertThrows(IOException.class, () -> server.verify(export, challenge)));
  }
}
