package eid.pace.tests;

import static eid.pace.tests.Fixtures.CAN;
import static eid.pace.tests.Fixtures.DG1;
import static eid.pace.tests.Fixtures.USUAL_SUITE;
import static eid.pace.tests.Fixtures.card;
import static eid.pace.tests.Fixtures.concat;
import static eid.pace.tests.Fixtures.hex;
import static eid.pace.tests.Fixtures.pin;
import static eid.pace.tests.Fixtures.randomBytes;
import static eid.pace.tests.Fixtures.readDg1;
import static eid.pace.tests.Fixtures.terminal;
import static eid.pace.tests.Fixtures.tlv;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.CardAccess;
import eid.pace.CardNotAuthenticException;
import eid.pace.CardTransport;
import eid.pace.LinkLostException;
import eid.pace.MalformedResponseException;
import eid.pace.PaceException;
import eid.pace.PaceOptions;
import eid.pace.Password;
import eid.pace.PinManager;
import eid.pace.Step;
import eid.pace.peers.ReferenceCard;
import eid.pace.provider.DomainParameters;
import eid.pace.sim.Profile;
import eid.pace.sim.SimulatedCard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever arrives, the caller gets the right data or a PaceException. */
@Timeout(300)
class BadCardTest {
  private static final int DAMAGES_PER_STEP = 40;

  enum Job {
    GENERIC(Profile.DEFAULT),
    INTEGRATED(Profile.IM_ONLY),
    CHIP_AUTHENTICATION(Profile.PASSPORT_CAM),
    DH(Profile.DH),
    VERSION_ONE(Profile.GERMAN_EID_V1),
    BAC(Profile.BAC_ONLY),
    RESUME(Profile.GERMAN_EID);

    private final Profile profile;

    Job(Profile profile) {
      this.profile = profile;
    }

    SimulatedCard newCard() {
      return SimulatedCard.builder(profile).seed(1).build();
    }

    byte[] run(CardTransport link, String zone) throws PaceException {
      if (this == RESUME) {
        return readDg1(new PinManager(terminal()).resume(link, CAN, pin("654321")));
      }
      PaceOptions options =
          PaceOptions.defaults()
              .withBacAllowed(true)
              .withSuiteFilter(
                  suite -> suite.isChipAuthenticationMapping() == (this == CHIP_AUTHENTICATION));
      return readDg1(terminal().establish(link, Password.mrz(zone), options));
    }

    /** The card's answers in a good run. The terminal is seeded, so they fit every later run. */
    List<byte[]> record() throws PaceException {
      SimulatedCard card = newCard();
      List<byte[]> answers = new ArrayList<>();
      run(
          command -> {
            answers.add(card.transmit(command));
            return answers.get(answers.size() - 1).clone();
          },
          card.mrz());
      return answers;
    }
  }

  private static CardTransport playing(List<byte[]> answers, int step, CardTransport atStep) {
    AtomicInteger next = new AtomicInteger();
    return command -> {
      int index = next.getAndIncrement();
      if (index == step) {
        return atStep.transmit(command);
      }
      return index < answers.size() ? answers.get(index).clone() : hex("6F00");
    };
  }

  private static byte[] damage(byte[] answer, Random random) {
    byte[] bytes = answer.clone();
    int at = random.nextInt(bytes.length);
    byte[] noise = new byte[random.nextInt(300)];
    random.nextBytes(noise);
    byte[] status = Arrays.copyOfRange(answer, answer.length - 2, answer.length);
    switch (random.nextInt(8)) {
      case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
      case 1 -> bytes[at % 6] = hex("007F808182848FFF")[random.nextInt(8)];
      case 2 -> bytes = Arrays.copyOf(bytes, at);
      case 3 -> bytes = concat(Arrays.copyOf(bytes, at), status);
      case 4 -> bytes = concat(Arrays.copyOf(bytes, at), noise, status);
      case 5 -> bytes = concat(tlv(0x7C, tlv(0x80 + 2 * random.nextInt(4), noise)), status);
      case 6 -> bytes[bytes.length - 2] = (byte) (0x61 + random.nextInt(15));
      default -> bytes = at == 0 ? null : Arrays.copyOfRange(bytes, at, bytes.length);
    }
    return bytes;
  }

  @ParameterizedTest
  @EnumSource(Job.class)
  void aDamagedReplyAtAnyStepGivesTheRightDataOrAnException(Job job) throws IOException {
    SimulatedCard card = job.newCard();
    List<byte[]> answers = job.record();
    Random random = new Random(job.ordinal());
    for (int step = 0; step < answers.size(); step++) {
      int noticed = 0;
      for (int i = 0; i < (job == Job.DH ? DAMAGES_PER_STEP / 2 : DAMAGES_PER_STEP); i++) {
        byte[] damaged = damage(answers.get(step), random);
        try {
          assertArrayEquals(
              card.file(DG1), job.run(playing(answers, step, command -> damaged), card.mrz()));
        } catch (PaceException e) {
          assertTrue(
              e.getMessage()
                  .matches(
                      "\\Q" + e.step() + ": \\E.+\\((status \\p{XDigit}{4}|no status word)\\)"),
              e.getMessage());
          noticed++;
        }
      }
      assertTrue(noticed > 0, "step " + step);
    }
  }

  @ParameterizedTest
  @EnumSource(Job.class)
  void aLostLinkAtAnyStepSaysWhetherATryMayBeSpent(Job job) throws IOException {
    String zone = job.newCard().mrz();
    List<byte[]> answers = job.record();
    List<Step> atRisk = new ArrayList<>();
    for (int step = 0; step < answers.size(); step++) {
      IOException cause = new IOException("tag lost");
      Wire wire =
          new Wire(
              playing(
                  answers,
                  step,
                  command -> {
                    throw cause;
                  }));
      LinkLostException e = assertThrows(LinkLostException.class, () -> job.run(wire, zone));
      assertSame(cause, e.getCause());
      assertEquals(step + 1, wire.commands.size());
      if (e.tryMayBeSpent()) {
        atRisk.add(e.step());
      }
    }
    assertEquals(job == Job.RESUME ? List.of(Step.MUTUAL_AUTHENTICATION) : List.of(), atRisk);
  }

  @Test
  void givesNoChannelWithAnyBitOfTheTokenChanged() throws IOException {
    List<byte[]> answers = Job.GENERIC.record();
    String zone = Job.GENERIC.newCard().mrz();
    for (int bit = 0; bit < 64; bit++) {
      byte[] forged = answers.get(6).clone();
      forged[4 + bit / 8] ^= (byte) (1 << (bit % 8));
      assertThrows(
          CardNotAuthenticException.class,
          () -> terminal().establish(playing(answers, 6, command -> forged), Password.mrz(zone)));
    }
  }

  static Stream<Arguments> badKeys() {
    DomainParameters dh = DomainParameters.standardized(2);
    byte[] minusOne = dh.prime();
    minusOne[minusOne.length - 1]--;
    byte[] offCurve = DomainParameters.standardized(13).generator();
    offCurve[64] ^= 1;
    return Stream.concat(
        Stream.of(
                new byte[0],
                hex("00"),
                Arrays.copyOf(hex("04"), 65),
                offCurve,
                Arrays.copyOf(offCurve, 33),
                null)
            .map(key -> Arguments.of(Job.GENERIC, key)),
        Stream.of(
                new byte[0],
                hex("00"),
                hex("01"),
                hex("02"),
                minusOne,
                dh.prime(),
                randomBytes(300),
                null)
            .map(key -> Arguments.of(Job.DH, key)));
  }

  /** A null key stands for the terminal's own, sent back. */
  @ParameterizedTest(name = "{0} {index}")
  @MethodSource("badKeys")
  void rejectsABadKeyBeforeItSendsAToken(Job job, byte[] key) throws IOException {
    List<byte[]> answers = job.record();
    String zone = job.newCard().mrz();
    for (int step : new int[] {4, 5}) {
      CardTransport lying =
          command -> {
            int tag = step == 4 ? 0x82 : 0x84;
            int end = command.length - (job == Job.DH ? 2 : 1);
            byte[] own = Arrays.copyOfRange(command, job == Job.DH ? 15 : 9, end);
            return concat(tlv(0x7C, tlv(tag, key == null ? own : key)), hex("9000"));
          };
      PaceException e =
          assertThrows(
              MalformedResponseException.class, () -> job.run(playing(answers, step, lying), zone));
      assertSame(step == 4 ? Step.MAP_NONCE : Step.KEY_AGREEMENT, e.step());
      assertTrue(e.getMessage().contains("the card's key"), e.getMessage());
    }
  }

  @ParameterizedTest
  @CsvSource({"16, true", "48, true", "128, true", "0, false", "24, false", "144, false"})
  void takesANonceOfWholeBlocksWithinTheLimit(int length, boolean accepted) throws IOException {
    if (accepted) {
      ReferenceCard card = ReferenceCard.offering(USUAL_SUITE).nonce(randomBytes(length)).build();
      assertTrue(terminal().establish(card::transmit, CAN).isOpen());
      return;
    }
    CardTransport card =
        playing(
            Job.GENERIC.record(),
            3,
            command -> concat(tlv(0x7C, tlv(0x80, new byte[length])), hex("9000")));
    assertSame(
        Step.ENCRYPTED_NONCE,
        assertThrows(MalformedResponseException.class, () -> terminal().establish(card, CAN))
            .step());
  }

  @ParameterizedTest
  @CsvSource({"0, 6100, 17", "1, 6101, 1025", "256, 6100, 257", "70000, 9000, 1"})
  void endsAnAnswerThatNeverEnds(int pieceLength, String status, int commands) {
    Wire wire = new Wire(command -> concat(new byte[pieceLength], hex(status)), 261, 99999);
    assertThrows(MalformedResponseException.class, () -> terminal().establish(wire, CAN));
    assertEquals(commands, wire.commands.size());
  }

  @Test
  void skipsADeeplyNestedEntry() throws IOException {
    byte[] nested = new byte[0];
    while (nested.length < 60000) {
      nested = tlv(0x30, nested);
    }
    byte[] genuine = card().file(0x011C);
    SimulatedCard card =
        SimulatedCard.builder()
            .file(0x011C, tlv(0x31, nested, Arrays.copyOfRange(genuine, 2, genuine.length)))
            .build();
    assertTrue(terminal().establish(card::transmit, CAN).isOpen());
  }

  @Test
  void limitsTheNumberOfPaceEntries() throws IOException {
    String entry = hex(card().file(0x011C)).substring(4);
    assertEquals(256, CardAccess.parse(tlv(0x31, hex(entry.repeat(256)))).suites().length);
    assertThrows(
        MalformedResponseException.class,
        () -> CardAccess.parse(tlv(0x31, hex(entry.repeat(257)))));
  }
}
