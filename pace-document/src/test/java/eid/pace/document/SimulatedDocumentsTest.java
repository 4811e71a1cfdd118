package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.SessionLostException;
import eid.pace.sim.Cipher;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every profile, quirk and forgery of the simulator has its verdict. */
class SimulatedDocumentsTest {
  static final List<Profile> WITH_PROOF =
      List.of(
          Profile.PASSPORT_CA,
          Profile.PASSPORT_CA_DH,
          Profile.PASSPORT_CA_BAC,
          Profile.PASSPORT_AA_RSA,
          Profile.PASSPORT_AA_ECDSA,
          Profile.PASSPORT_CAM_SIGNED);

  private static final Map<Quirk, Class<? extends PaceException>> UNREADABLE =
      Map.of(
          Quirk.GARBLED_NONCE_RESPONSE, MalformedResponseException.class,
          Quirk.DATA_IN_SET_AT_ANSWER, MalformedResponseException.class,
          Quirk.BARE_9000_UNDER_SM, SessionLostException.class,
          Quirk.SESSION_LOST_6988, SessionLostException.class,
          Quirk.RESET_AFTER_SET_AT, CardRefusedException.class,
          Quirk.TOKEN_6CXX, CardRefusedException.class,
          Quirk.SAM_SLOT, CardRefusedException.class);

  /** The first hides the PACE that DG14 lists, and so looks like a downgrade. */
  private static final Map<Quirk, Verdict> NOT_GENUINE =
      Map.of(
          Quirk.CARD_ACCESS_MISSING, Verdict.INVALID,
          Quirk.CAM_WRONG_KEY, Verdict.INVALID);

  @ParameterizedTest
  @EnumSource(Profile.class)
  void eachProfile(Profile profile) throws IOException {
    SimulatedCard card = Tap.card(profile);
    Document document = new Tap(card).read();
    Verdict expected =
        WITH_PROOF.contains(profile) || profile == Profile.PASSPORT_EAC
            ? Verdict.GENUINE
            : profile == Profile.PASSPORT_SIGNED || profile == Profile.EID_CARD
                ? Verdict.SIGNED_ONLY
                : Verdict.INCOMPLETE;
    assertEquals(expected, document.verdict(), Tap.explain(document));
    assertEquals(card.mrz().replace("\n", ""), String.join("", document.mrz().lines()));
    if (document.mrz().format().equals("TD3")) {
      assertArrayEquals(card.applicationFile(0x0102), document.dataGroup(2));
    }
  }

  @ParameterizedTest
  @EnumSource(Quirk.class)
  void eachQuirk(Quirk quirk) throws IOException {
    boolean atLargeOffsets = quirk.name().startsWith("READ_ACROSS");
    SimulatedCard.Builder builder = Tap.small(Profile.PASSPORT_CA, quirk);
    if (atLargeOffsets) {
      builder.portrait(Arrays.copyOf(Tap.SMALL_JPEG, 34_000));
    }
    SimulatedCard card = builder.build();
    Tap tap = new Tap(card);
    DocumentReader reader = Tap.reader().withUnprotectedAllowed(true);
    if (UNREADABLE.containsKey(quirk)) {
      assertThrows(UNREADABLE.get(quirk), () -> tap.read(reader));
    } else {
      Document document = tap.read(reader);
      assertEquals(
          NOT_GENUINE.getOrDefault(quirk, Verdict.GENUINE),
          document.verdict(),
          Tap.explain(document));
      assertArrayEquals(Tap.SMALL_JPEG, document.portrait().image());
    }
    assertTrue(tap.handshakes() <= 6, tap.handshakes() + " handshakes");
  }

  static Stream<Arguments> forgeries() {
    return WITH_PROOF.stream()
        .flatMap(profile -> Stream.of(Forgery.values()).map(kind -> Arguments.of(profile, kind)));
  }

  static Verdict verdictOf(Forgery forgery) {
    return switch (forgery) {
      case WITHHELD_KEY_FILE, REFUSED_PROOF -> Verdict.INCOMPLETE;
      case UNKNOWN_ISSUER -> Verdict.UNKNOWN_ISSUER;
      case EXPIRED_SIGNER -> Verdict.EXPIRED;
      default -> Verdict.INVALID;
    };
  }

  @ParameterizedTest
  @MethodSource("forgeries")
  void eachForgeryOfEachProofHasItsVerdictAndStillGivesItsData(Profile profile, Forgery forgery)
      throws IOException {
    Document document = new Tap(Tap.small(profile).forgery(forgery).build()).read();
    assertEquals(verdictOf(forgery), document.verdict(), Tap.explain(document));
    assertNotNull(document.mrz());
    assertNotNull(document.portrait());
  }

  @ParameterizedTest
  @CsvSource({
    "TRIPLE_DES, 0",
    "TRIPLE_DES, 2",
    "AES_256, 1",
    "TRIPLE_DES, 12",
    "AES_192, 16",
    "AES_256, 18"
  })
  void chipAuthenticationInEachKindOfGroupAndCipher(Cipher cipher, int group) throws IOException {
    SimulatedCard.Builder card =
        Tap.small(Profile.PASSPORT_SIGNED).chipAuthentication(cipher, group);
    assertEquals(Verdict.GENUINE, new Tap(card.build()).read().verdict());
    assertEquals(Verdict.INVALID, new Tap(card.forgery(Forgery.CLONE).build()).read().verdict());
  }

  @ParameterizedTest
  @CsvSource({"1024, 0", "1536, 0", "2048, 1"})
  void activeAuthenticationIsExtendedOnlyForALongSignature(int bits, int extended)
      throws IOException {
    Tap tap = new Tap(Tap.small(Profile.PASSPORT_SIGNED).activeAuthenticationRsa(bits).build());
    assertEquals(Verdict.GENUINE, tap.read().verdict());
    assertEquals(extended, tap.count("0C88000000"));
  }
}
