package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardRefusedException;
import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SessionLostException;
import eid.pace.document.internal.session.CardSession;
import eid.pace.document.internal.session.ChipFile;
import eid.pace.document.internal.session.Opener;
import eid.pace.document.internal.session.ReadSizes;
import eid.pace.sim.Cipher;
import eid.pace.sim.Forgery;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chips that end the channel when they refuse something. */
class RecoveryTest {
  private static final PaceTerminal TERMINAL = new PaceTerminal(new SecureRandom()::nextBytes);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BARE_READ_LIMIT_160 BARE_READ_PAST_END",
        "BARE_READ_LIMIT_160 BARE_READ_PAST_END ONLY_BAC",
        "BARE_READ_LIMIT_160 EXTENDED_LENGTH_ENDS_CHANNEL",
        "BARE_READ_PAST_END BUFFER_32K_ANNOUNCED",
        "BARE_READ_PAST_END STARTS_IN_APPLICATION",
        "BARE_ERROR_UNDER_SM FILES_WITHOUT_SHORT_ID",
        "BARE_ERROR_UNDER_SM FILES_ONLY_BY_SHORT_ID",
        "BARE_ERROR_UNDER_SM CARD_SECURITY_ONLY_BY_SHORT_ID",
        "BARE_ERROR_UNDER_SM FILES_WITHOUT_SHORT_ID BARE_READ_PAST_END",
        "BARE_READ_LIMIT_160 CAM_TWO_KEYS"
      })
  void quirksThatCombineLeaveAnOriginalGenuineAndACloneInvalid(String names) throws IOException {
    Quirk[] quirks = Stream.of(names.split(" ")).map(Quirk::valueOf).toArray(Quirk[]::new);
    SimulatedCard.Builder card = Tap.small(Profile.PASSPORT_CA, quirks);
    Tap tap = new Tap(card.build());
    Document original = tap.read();
    assertEquals(Verdict.GENUINE, original.verdict(), Tap.explain(original));
    assertTrue(tap.handshakes() <= 5, tap.handshakes() + " handshakes");
    Document clone = new Tap(card.forgery(Forgery.CLONE).build()).read();
    assertEquals(Verdict.INVALID, clone.verdict(), Tap.explain(clone));
    assertNotNull(clone.portrait());
  }

  @Test
  void aCloneIsAskedTwiceInTheSameSuiteAndThenReadWithoutTheProof() throws IOException {
    Tap tap =
        new Tap(
            Tap.small(Profile.PASSPORT_CA)
                .suite(Mapping.GENERIC, Cipher.TRIPLE_DES, 13)
                .suite(Mapping.GENERIC, Cipher.AES_256, 13)
                .forgery(Forgery.CLONE)
                .build());
    assertEquals(Verdict.INVALID, tap.read().verdict());
    assertEquals(2, tap.chipAuthentications());
    assertEquals(3, tap.handshakes());
    assertEquals(3, tap.count("0022C1A4..800A04007F00070202040204"));
  }

  @ParameterizedTest
  @EnumSource(
      names = {"PASSPORT_CA", "PASSPORT_CA_BAC", "PASSPORT_CAM_SIGNED", "PASSPORT_AA_ECDSA"})
  void oneGarbledAnswerUnderSecureMessagingCostsAnOriginalNothing(Profile profile)
      throws IOException {
    SimulatedCard card = Tap.small(profile).build();
    Tap clean = new Tap(card);
    clean.read();
    for (int at = 0; at < clean.commands.size(); at++) {
      if (clean.commands.get(at).startsWith("0C")) {
        Tap tap = new Tap(card, garbling(at));
        Document document = tap.read();
        assertEquals(Verdict.GENUINE, document.verdict(), at + ": " + Tap.explain(document));
        assertEquals(2, tap.handshakes());
        assertEquals(
            clean.chipAuthentications() > 0,
            sinceLastHandshake(tap).contains("0C2241A"),
            "at " + at);
      }
    }
  }

  @Test
  void aChipThatPassedOnceMustPassOnTheNextChannelToo() throws IOException {
    SimulatedCard.Builder design = Tap.small(Profile.PASSPORT_CA);
    SimulatedCard original = design.build();
    Tap clean = new Tap(original);
    clean.read();
    int last = clean.commands.size() - 1;
    Tap first = new Tap(original, garbling(last));
    Tap clone = new Tap(design.forgery(Forgery.CLONE).build());
    Document document =
        Tap.reader()
            .read(
                command -> (first.commands.size() <= last ? first : clone).transmit(command),
                Password.mrz(original.mrz()));
    assertEquals(Verdict.INVALID, document.verdict());
  }

  @Test
  void aFileThatEndsTheChannelIsLeftOutAndTheRestIsRead() throws IOException {
    SimulatedCard card =
        Tap.small(Profile.PASSPORT_CA, Quirk.BARE_ERROR_UNDER_SM)
            .lockedFile(0x0103, Lds.HEX.parseHex("630100"))
            .lockedFile(0x010B, DetailsTest.dg11())
            .file(0x010C, DetailsTest.dg12())
            .build();
    Document locked = new Tap(card).read(Tap.reader().withDataGroups(3, 12));
    assertEquals(Verdict.GENUINE, locked.verdict(), Tap.explain(locked));
    Document withheld = new Tap(card).read(Tap.reader().withDataGroups(11, 12));
    assertEquals(Verdict.INCOMPLETE, withheld.verdict());
    assertNull(withheld.personalDetails());
    assertEquals("OFFICE", withheld.documentDetails().authority());
  }

  @ParameterizedTest
  @ValueSource(strings = {"6700", "6B00", "6A82", "6982", "6988", "6C10", "6F00", "9000"})
  void reopeningIsBoundedWhateverTheChipKeepsSaying(String status) throws IOException {
    SimulatedCard card = Tap.card(Profile.PASSPORT_CA, Quirk.SHORT_READS);
    for (int period : new int[] {1, 4}) {
      Tap tap = new Tap(card);
      Verdict verdict = Verdict.INCOMPLETE;
      try {
        verdict =
            Tap.reader()
                .read(
                    command -> {
                      byte[] answer = tap.transmit(command);
                      boolean read = command[0] == 0x0C && command[1] == (byte) 0xB0;
                      return read && tap.count("0CB0") % period == 0
                          ? Lds.HEX.parseHex(status)
                          : answer;
                    },
                    Password.can(card.can()))
                .verdict();
      } catch (SessionLostException e) {
        assertEquals(Integer.parseInt(status, 16), e.statusWord());
      }
      assertTrue(verdict.compareTo(Verdict.INCOMPLETE) <= 0);
      assertTrue(tap.handshakes() <= 14, tap.handshakes() + " handshakes");
    }
  }

  @Test
  void aReaderThatFailsOnlyOnLongAnswersGetsShortReads() throws IOException {
    Tap tap =
        new Tap(
            Tap.small(Profile.PASSPORT_CA).build(),
            (number, response) -> {
              if (response.length > 258) {
                throw new IOException("the transaction failed");
              }
              return response;
            });
    assertEquals(Verdict.GENUINE, tap.read().verdict());
    assertEquals(2, tap.handshakes());
  }

  @Test
  void aPinIsUsedOnceWhereverTheChannelEnds() throws IOException {
    SimulatedCard card = Tap.small(Profile.PASSPORT_CA).build();
    Tap clean = new Tap(card);
    assertEquals(Verdict.GENUINE, clean.readWithPin(Tap.reader()).verdict());
    for (int at = 8; at < clean.commands.size(); at++) {
      Tap tap = new Tap(card, garbling(at));
      try {
        assertTrue(tap.readWithPin(Tap.reader()).verdict().compareTo(Verdict.INCOMPLETE) <= 0);
      } catch (SessionLostException e) {
        assertEquals(0, tap.count("0CB08E"), "it throws although EF.SOD has come");
      }
      assertEquals(1, tap.handshakes());
      assertEquals(3, card.pinTriesLeft());
    }
  }

  @Test
  void withAPinACloneStillGivesItsData() throws IOException {
    Tap tap = new Tap(Tap.small(Profile.PASSPORT_CA).forgery(Forgery.CLONE).build());
    Document document = tap.readWithPin(Tap.reader());
    assertEquals(Verdict.INVALID, document.verdict());
    assertNotNull(document.portrait());
    assertEquals(1, tap.handshakes());
  }

  @ParameterizedTest
  @CsvSource({
    "BARE_ERROR_UNDER_SM, 446",
    "BARE_ERROR_UNDER_SM, 500",
    "BARE_READ_PAST_END, 500",
    "BARE_READ_LIMIT_160, 500"
  })
  void aSessionReadsFilesOfAnyFormatAfterAnyNumberOfMissingOnes(Quirk quirk, int length)
      throws IOException {
    byte[] raw = new byte[length];
    new Random(1).nextBytes(raw);
    SimulatedCard card = SimulatedCard.builder().quirk(quirk).file(0x0A01, raw).build();
    Tap tap = new Tap(card);
    Opener opener = () -> TERMINAL.establish(tap, Password.can(card.can()));
    try (CardSession session = new CardSession(opener.open(), opener, new ReadSizes(0))) {
      assertArrayEquals(card.file(0x0101), session.read(ChipFile.of(0x0101, false, true), null));
      for (int id = 0x0104; id <= 0x0110; id++) {
        ChipFile missing = ChipFile.of(id, false, true);
        PaceException refusal =
            assertThrows(CardRefusedException.class, () -> session.read(missing, null));
        assertEquals(0x6A82, refusal.statusWord());
      }
      assertArrayEquals(raw, session.read(ChipFile.of(0x0A01, false, false), null));
    }
  }

  @Test
  void aSessionRefusesANewChannelInAnotherSuite() throws IOException {
    SimulatedCard strong = SimulatedCard.builder().quirk(Quirk.BARE_READ_PAST_END).build();
    SimulatedCard weak =
        SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.TRIPLE_DES, 13).build();
    Tap second = new Tap(weak);
    try (CardSession session =
        new CardSession(
            TERMINAL.establish(new Tap(strong), Password.can(strong.can())),
            () -> TERMINAL.establish(second, Password.can(weak.can())),
            new ReadSizes(0))) {
      ChipFile dg1 = ChipFile.of(0x0101, false, true);
      assertThrows(SessionLostException.class, () -> session.read(dg1, null));
      assertFalse(second.count("0C") > 0);
    }
  }

  private static Tap.Tamper garbling(int at) {
    return (number, response) -> {
      if (number == at) {
        response[response.length - 3] ^= 1;
      }
      return response;
    };
  }

  private static String sinceLastHandshake(Tap tap) {
    List<String> heads = tap.commands.stream().map(command -> command.substring(0, 8)).toList();
    int start = Math.max(heads.lastIndexOf("0022C1A4"), heads.lastIndexOf("00840000"));
    return heads.subList(start, heads.size()).toString();
  }
}
