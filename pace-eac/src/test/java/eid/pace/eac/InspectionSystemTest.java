package eid.pace.eac;

import static eid.pace.eac.Fixtures.noonOf;
import static eid.pace.eac.Fixtures.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.document.Document;
import eid.pace.document.DocumentReader;
import eid.pace.document.Verdict;
import eid.pace.document.internal.session.ReaderFriend;
import eid.pace.document.internal.session.Unlocker;
import eid.pace.eac.EacException.Reason;
import eid.pace.sim.Cipher;
import eid.pace.sim.Forgery;
import eid.pace.sim.Mapping;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import eid.pace.sim.TestTerminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InspectionSystemTest {
  private static final TestTerminal BORDER = TestTerminal.forPassports();
  private static final Rights BOTH = Rights.of(Right.FINGERPRINTS, Right.IRIS);

  private final SimulatedCard.Builder card = SimulatedCard.builder(Profile.PASSPORT_EAC);

  private static DocumentReader reader() throws IOException {
    return new DocumentReader(Simulated.trust())
        .withOptions(PaceOptions.defaults().withBacAllowed(true))
        .withTime(noonOf("2030-01-01"));
  }

  private static InspectionSystem system(TestTerminal terminal, Rights wanted) throws IOException {
    return new InspectionSystem(reader(), Simulated.bare(terminal), wanted);
  }

  private static Document read(Simulated link, TestTerminal terminal, Rights wanted)
      throws IOException {
    return system(terminal, wanted).read(link, Password.mrz(link.card.mrz()));
  }

  private static void assertUnlocked(Simulated link, Document document) {
    assertEquals(Verdict.GENUINE, document.verdict(), document.verification().checks().toString());
    assertArrayEquals(link.card.file(0x0103), document.dataGroup(3));
    assertArrayEquals(link.card.file(0x0104), document.dataGroup(4));
    assertNotNull(document.portrait());
  }

  @ParameterizedTest
  @CsvSource({
    "false, AES_128, 13",
    "false, AES_256, 2",
    "true, AES_128, 13",
    "true, TRIPLE_DES, 0"
  })
  void readsAfterChipAuthentication(boolean bac, Cipher cipher, int group) throws IOException {
    card.chipAuthentication(cipher, group);
    Simulated link = new Simulated(bac ? card.quirk(Quirk.ONLY_BAC) : card);
    assertUnlocked(link, read(link, group == 13 ? BORDER : BORDER.withRsa(), BOTH));
    assertEquals(bac ? 0 : 1, link.handshakes());
  }

  @Test
  void readsAfterTheMappingWithNoFurtherChipAuthentication() throws IOException {
    Simulated link = new Simulated(card.suite(Mapping.CHIP_AUTHENTICATION, Cipher.AES_128, 13));
    assertUnlocked(link, read(link, BORDER, BOTH));
    assertEquals(0, link.count("0C2241"));
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "SHORT_DOCUMENT_NUMBER",
        "LONG_DOCUMENT_NUMBER",
        "LONG_DOCUMENT_NUMBER_FILLER_COUNTED"
      })
  void signsTheDocumentNumberAfterBac(Quirk number) throws IOException {
    Simulated link = new Simulated(card.quirk(Quirk.ONLY_BAC).quirk(number));
    assertUnlocked(link, read(link, BORDER, BOTH));
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "SHORT_READS",
        "ONE_BYTE_READS",
        "FILES_ONLY_BY_SHORT_ID",
        "FILES_WITHOUT_SHORT_ID",
        "END_OF_FILE_6282",
        "BARE_READ_LIMIT_160"
      })
  void copesWith(Quirk quirk) throws IOException {
    Simulated link = new Simulated(card.quirk(quirk));
    Document document =
        new InspectionSystem(
                reader().withDataGroups(), Simulated.bare(BORDER), Rights.of(Right.IRIS))
            .read(link, Password.can(link.card.can()));
    assertArrayEquals(link.card.file(0x0104), document.dataGroup(4));
  }

  @Test
  void readsThroughAChannelThatIsOpen() throws IOException {
    Simulated link = new Simulated(card.certificateAuthorities("UTCVCAPAS00001", null));
    PaceTerminal terminal = new PaceTerminal(new SecureRandom()::nextBytes);
    assertUnlocked(
        link, system(BORDER, BOTH).read(terminal.establish(link, Password.can(link.card.can()))));
    assertEquals(3, link.count("0C2A00BE"));
  }

  @Test
  void authenticatesAgainWhenItResumes() throws IOException {
    Simulated link = new Simulated(card);
    InspectionSystem system = system(BORDER, BOTH);
    CardTransport leaving =
        command -> {
          if (link.count("0C82") == 1) {
            throw new IOException("gone");
          }
          return link.transmit(command);
        };
    Password can = Password.can(link.card.can());
    assertThrows(LinkLostException.class, () -> system.read(leaving, can));
    link.card.reset();
    assertUnlocked(link, system.read(link, can));
    assertEquals(2, link.count("0C82"));
  }

  @Test
  void readsOnlyWhatIsWanted() throws IOException {
    Document document =
        read(new Simulated(card), BORDER.withRights(1), Rights.of(Right.FINGERPRINTS));
    assertEquals(Verdict.GENUINE, document.verdict());
    assertNotNull(document.dataGroup(3));
    assertNull(document.dataGroup(4));
  }

  @ParameterizedTest
  @EnumSource(names = {"CLONE", "REPLACED_KEY", "REFUSED_PROOF", "WITHHELD_KEY_FILE"})
  void signsNothingForAChipThatHasNotProvedItself(Forgery forgery) throws IOException {
    Simulated link = new Simulated(card.forgery(forgery));
    Document document = read(link, BORDER, BOTH);
    assertTrue(document.verdict() == Verdict.INVALID || document.verdict() == Verdict.INCOMPLETE);
    assertNull(document.dataGroup(3));
    assertEquals(0, link.count("0C82"));
  }

  @Test
  void namesEachRefusal() {
    refused(Reason.WRONG_RIGHTS, "irises", () -> system(BORDER.withRights(1), BOTH));
    refused(Reason.WRONG_RIGHTS, "authentication terminal", () -> system(Simulated.SHOP, BOTH));

    Simulated link = new Simulated(card.certificateAuthorities("UTOTHER00007", null));
    LocalDate day = LocalDate.of(2029, 12, 31);
    refused(Reason.EXPIRED, "2029-12-31", () -> read(link, BORDER.withValidity(day, day), BOTH));
    assertTrue(link.commands.isEmpty());
    refused(Reason.UNKNOWN_TRUST_POINT, "UTOTHER00007", () -> read(link, BORDER, BOTH));
    assertEquals(1, link.handshakes());
  }

  @Test
  void readsAPassportThatHasNothingLocked() throws IOException {
    Document document =
        read(new Simulated(SimulatedCard.builder(Profile.PASSPORT_CA)), BORDER, BOTH);
    assertEquals(Verdict.GENUINE, document.verdict());
    assertNull(document.dataGroup(3));
  }

  @Test
  void findsTheTrustPointsWhereDg14SaysTheyAre() throws IOException {
    SimulatedCard.Builder moved =
        SimulatedCard.builder()
            .file(
                0x010E, Fixtures.HEX.parseHex("6E1731153013060804007F000702020202010130040402011B"))
            .file(0x011B, Fixtures.HEX.parseHex("420855543030303030310000"));
    SecureChannel channel =
        new PaceTerminal(new SecureRandom()::nextBytes)
            .establish(new Simulated(moved), Password.can("123456"));
    channel.selectApplication(SecureChannel.emrtdApplicationId());
    assertEquals(List.of("UT000001"), PassportUnlocker.trustPoints(channel));
  }

  /** The simulator wants the standard's id, so the ids are swapped to make its first one wrong. */
  @Test
  void signsTheOtherIdIfTheChipRefusesTheFirst() throws IOException {
    Simulated link = new Simulated(card);
    List<String> numbers = new ArrayList<>();
    Document document =
        withIds(
                ids -> {
                  numbers.add(new String(ids.get(1), StandardCharsets.US_ASCII));
                  return List.of(ids.get(1), ids.get(0));
                })
            .read(link, Password.mrz(link.card.mrz()));
    assertArrayEquals(link.card.file(0x0103), document.dataGroup(3));
    assertEquals(1, numbers.size());
    assertTrue(numbers.get(0).matches(document.mrz().number() + "[0-9]"), numbers.get(0));
    assertEquals(2, link.count("0C82"));
    assertEquals(1, link.handshakes());
  }

  @Test
  void givesUpAfterTheLastId() throws IOException {
    Simulated link = new Simulated(card);
    DocumentReader reader = withIds(ids -> List.of(ids.get(1), ids.get(1)));
    PassportUnlocker.Failure thrown =
        assertThrows(
            PassportUnlocker.Failure.class, () -> reader.read(link, Password.mrz(link.card.mrz())));
    assertEquals(Reason.TERMINAL_REFUSED, thrown.failure.reason());
    assertEquals(2, link.count("0C82"));
  }

  private static DocumentReader withIds(UnaryOperator<List<byte[]>> change) throws IOException {
    Unlocker real = new PassportUnlocker(Simulated.bare(BORDER));
    return ReaderFriend.withUnlocker(
        reader().withDataGroups(3),
        new Unlocker() {
          @Override
          public byte[] chat() {
            return real.chat();
          }

          @Override
          public void unlock(SecureChannel channel, List<byte[]> ids, byte[] key)
              throws PaceException {
            real.unlock(channel, change.apply(ids), key);
          }
        });
  }
}
