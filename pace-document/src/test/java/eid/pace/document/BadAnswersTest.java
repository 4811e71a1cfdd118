package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.PaceException;
import eid.pace.sim.Forgery;
import eid.pace.sim.Profile;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * No withheld or garbled answer improves a verdict. A forgery that hides its fault may be
 * incomplete in place of invalid, and is never more. Without access control the answers have no
 * MAC, so there the damage reaches the parsers, as from a chip that lies under its keys.
 */
class BadAnswersTest {
  private static final int ROUNDS = 12;
  private static final String[] STATUSES = {
    "9000", "6282", "6700", "6982", "6985", "6988", "6A80", "6A82", "6B00", "6C08", "6D00", "6100"
  };

  static Stream<Arguments> cards() {
    Forgery[] forgeries = {
      null,
      Forgery.CLONE,
      Forgery.REPLACED_KEY,
      Forgery.CHANGED_DATA,
      Forgery.WITHHELD_KEY_FILE,
      Forgery.REFUSED_PROOF,
      Forgery.UNKNOWN_ISSUER
    };
    return Stream.concat(
        Stream.of(forgeries)
            .flatMap(
                forgery ->
                    Stream.of(
                        Arguments.of(Profile.PASSPORT_CA, false, forgery),
                        Arguments.of(Profile.PASSPORT_CAM_SIGNED, false, forgery),
                        Arguments.of(Profile.PASSPORT_CA, true, forgery),
                        Arguments.of(Profile.PASSPORT_AA_RSA, true, forgery))),
        Stream.of(
            Arguments.of(Profile.PASSPORT_CA, false, Forgery.DOWNGRADE),
            Arguments.of(Profile.PASSPORT_CA_BAC, false, Forgery.DOWNGRADE),
            Arguments.of(Profile.PASSPORT_SIGNED, false, null)));
  }

  @ParameterizedTest
  @MethodSource("cards")
  void noneImprovesAVerdict(Profile profile, boolean inTheClear, Forgery forgery)
      throws PaceException {
    SimulatedCard.Builder design = Tap.small(profile);
    if (inTheClear) {
      design.quirk(Quirk.NO_ACCESS_CONTROL);
    }
    SimulatedCard card = (forgery == null ? design : design.forgery(forgery)).build();
    DocumentReader reader = Tap.reader().withUnprotectedAllowed(true);
    Tap clean = new Tap(card);
    Verdict honest = clean.read(reader).verdict();
    Verdict best = honest == Verdict.INVALID ? Verdict.INCOMPLETE : honest;
    int verdicts = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Random random = new Random((profile + " " + inTheClear + forgery + round).hashCode());
      Document document;
      try {
        document = new Tap(card, damage(random, round, clean.commands.size())).read(reader);
      } catch (PaceException noVerdict) {
        continue;
      }
      verdicts++;
      assertTrue(
          document.verdict().compareTo(best) <= 0, "round " + round + ": " + Tap.explain(document));
      if (document.verdict().compareTo(Verdict.INCOMPLETE) > 0) {
        assertArrayEquals(card.applicationFile(0x0101), document.dataGroup(1));
        assertArrayEquals(card.applicationFile(0x0102), document.dataGroup(2));
      }
    }
    assertTrue(verdicts >= ROUNDS / 4, "only " + verdicts + " rounds had a verdict");
  }

  /** Spoils one answer, a few, or each from some point on. The rounds spread over the read. */
  private static Tap.Tamper damage(Random random, int round, int commands) {
    int first = (round * commands + random.nextInt(commands)) / ROUNDS;
    double later = new double[] {0, 0, 0.15, 1}[random.nextInt(4)];
    byte[][] previous = {new byte[0]};
    return (number, real) -> {
      boolean spoiled = number == first || (number > first && random.nextDouble() < later);
      byte[] answer = spoiled ? spoil(random, real, previous[0]) : real;
      previous[0] = real;
      return answer;
    };
  }

  private static byte[] spoil(Random random, byte[] real, byte[] previous) {
    byte[] changed = real.clone();
    switch (random.nextInt(6)) {
      case 0 -> changed[random.nextInt(real.length)] ^= (byte) (1 << random.nextInt(8));
      case 1 -> changed = Arrays.copyOf(real, random.nextInt(real.length));
      case 2 -> changed = Arrays.copyOfRange(real, random.nextInt(real.length - 1), real.length);
      case 3 -> changed = previous;
      default -> changed = Lds.HEX.parseHex(STATUSES[random.nextInt(STATUSES.length)]);
    }
    return changed;
  }
}
