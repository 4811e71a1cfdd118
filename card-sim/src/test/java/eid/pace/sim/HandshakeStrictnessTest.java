package eid.pace.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import net.sf.scuba.smartcards.CommandAPDU;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The card refuses each departure from PACE's form, and then wants a fresh start. */
class HandshakeStrictnessTest {
  static final String SET_AT = "0022C1A40F800A04007F00070202040202830102";
  static final String STEP_1 = "10860000027C0000";
  static final String POINT = Jmrtd.HEX.formatHex(Domain.standard(13).generator);
  static final String STEP_2 = "10860000457C438141" + POINT + "00";
  static final String STEP_3 = "10860000457C438341" + POINT + "00";
  static final String WRONG_STEP_4 = "008600000C7C0A8508000000000000000000";

  private static final List<String> STEPS = List.of(SET_AT, STEP_1, STEP_2, STEP_3);

  private final Jmrtd terminal = Jmrtd.with();

  @ParameterizedTest
  @CsvSource({
    "0022C1A40F800A04007F00070202040201830102, 6A80, a suite that is not offered",
    "0022C1A412800A04007F0007020204020283010284010C, 6A80, another parameter id",
    "0022C1A40F800A04007F00070202040202830107, 6A88, an unknown password",
    "0022C1A40C800A04007F00070202040202, 6A80, no password",
    "0022C1A403830102, 6A80, no protocol",
    "0022C1A412800A04007F00070202040202830102830102, 6A80, a tag twice",
    "0022C1A412800A04007F00070202040202830102910100, 6A80, an unknown tag",
    "0022C1A41080810A04007F00070202040202830102, 6A80, a length that is not DER",
    "0022C1A40F800A04007F00070202040202830202, 6A80, a length beyond the data",
    "0022C1A415800A04007F000702020402028301027F4C03530100, 6A80, a CHAT without its OID",
    "002241A40F800A04007F00070202040202830102, 6A86, another template",
    "1022C1A40F800A04007F00070202040202830102, 6884, chaining",
    "8022C1A40F800A04007F00070202040202830102, 6E00, a proprietary class"
  })
  void refusesSetAt(String command, String status, String fault) {
    assertEquals(status, terminal.raw(command), fault);
    assertEquals("6985", terminal.raw(STEP_1));
  }

  static Stream<Arguments> faultySteps() {
    String offCurve = POINT.substring(0, 128) + "00";
    return Stream.of(
        Arguments.of(1, "00860000027C0000", "6985"),
        Arguments.of(1, "10860000027C00", "6700"),
        Arguments.of(1, "10860000027C0008", "6700"),
        Arguments.of(1, "10860100027C0000", "6A86"),
        Arguments.of(1, "1086000000", "6A80"),
        Arguments.of(1, "10860000037C000000", "6A80"),
        Arguments.of(1, STEP_2, "6A80"),
        Arguments.of(2, STEP_1, "6A80"),
        Arguments.of(2, STEP_3, "6A80"),
        Arguments.of(2, "00" + STEP_2.substring(2), "6985"),
        Arguments.of(2, STEP_2.replace(POINT, offCurve), "6A80"),
        Arguments.of(2, STEP_2.replace(POINT, "04" + "00".repeat(64)), "6A80"),
        Arguments.of(2, STEP_2.replace(POINT, "04" + "FF".repeat(64)), "6A80"),
        Arguments.of(2, STEP_2.replace(POINT, "07" + POINT.substring(2)), "6A80"),
        Arguments.of(2, "10860000257C23812103" + POINT.substring(2, 66) + "00", "6A80"),
        Arguments.of(2, "10860000057C0381010000", "6A80"),
        Arguments.of(3, STEP_3.replace(POINT, offCurve), "6A80"),
        Arguments.of(3, "10" + WRONG_STEP_4.substring(2), "6A80"),
        Arguments.of(4, "10" + WRONG_STEP_4.substring(2), "6883"),
        Arguments.of(4, "008600000B7C0985070000000000000000", "6A80"),
        Arguments.of(4, WRONG_STEP_4, "6300"));
  }

  @ParameterizedTest
  @MethodSource("faultySteps")
  void refusesAStepAndForgetsTheHandshake(int step, String command, String status)
      throws Exception {
    runUpTo(terminal, step);
    assertEquals(status, terminal.raw(command));
    assertEquals("6985", terminal.raw(step < 4 ? STEPS.get(step) : WRONG_STEP_4));
    terminal.paceWithCan();
    terminal.assertReadsDg1();
  }

  @Test
  void anotherCommandBreaksTheChain() {
    runUpTo(terminal, 2);
    assertEquals("9000", terminal.raw("00A4000C"));
    assertEquals("6985", terminal.raw(STEP_2));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void refusesItsOwnKey(int step) {
    Jmrtd twin = Jmrtd.with();
    runUpTo(twin, step + 1);
    String cardKey = twin.lastResponse().substring(8, 138);
    runUpTo(terminal, step);
    assertEquals("6A80", terminal.raw(STEPS.get(step).replace(POINT, cardKey)));
  }

  @Test
  void refusesDhKeysOutsideTheSubgroupOrWithALeadingZero() {
    Domain group = Domain.standard(0);
    Jmrtd dh = new Jmrtd(SimulatedCard.builder().suite(Mapping.GENERIC, Cipher.AES_128, 0).build());
    BigInteger member = new BigInteger(1, group.generator);
    for (BigInteger key :
        List.of(
            BigInteger.ONE,
            BigInteger.TWO,
            group.prime.subtract(BigInteger.ONE),
            group.prime,
            group.prime.subtract(member))) {
      assertEquals("6A80", dhStep2(dh, Der.unsigned(key)));
    }
    while (member.bitLength() > 1016) {
      member = member.pow(2).mod(group.prime);
    }
    assertEquals("6A80", dhStep2(dh, Der.unsigned(member, 128)));
    assertTrue(dhStep2(dh, Der.unsigned(member)).endsWith("9000"));
  }

  @Test
  void refusesAnIntegratedNonceThatIsNoKey() {
    Jmrtd im = new Jmrtd(SimulatedCard.create(Profile.IM_ONLY));
    im.raw("0022C1A40F800A04007F00070202040404830102");
    im.raw(STEP_1);
    assertEquals("6A80", im.raw("10860000147C128110" + "11".repeat(16) + "00"));
  }

  @Test
  void returnsBothAuthoritiesOnlyAfterAChat() throws Exception {
    terminal.paceWithCan();
    assertEquals(12 + 2, terminal.lastResponse().length() / 2);
    assertEquals(0, terminal.card.chat().length);
    String chat = "7F4C0E060904007F000703010201530103";
    terminal.tamper =
        command ->
            command.startsWith("0022") ? "0022C1A420" + SET_AT.substring(10) + chat : command;
    terminal.paceWithCan();
    String authorities =
        Jmrtd.HEX.formatHex(
            Der.join(
                Der.object(0x87, Der.ascii("UTCVCASIM00002")),
                Der.object(0x88, Der.ascii("UTCVCASIM00001"))));
    assertTrue(terminal.lastResponse().endsWith(authorities + "9000"));
    assertEquals(chat, Jmrtd.HEX.formatHex(terminal.card.chat()));
  }

  @Test
  void takesAnyPasswordReferenceThatItWasGiven() throws Exception {
    Jmrtd other = new Jmrtd(SimulatedCard.builder().password(0x83, "open sesame").build());
    other.tamper =
        command -> command.startsWith("0022") ? command.replace("830102", "830183") : command;
    other.pace(PACEKeySpec.createCANKey(other.card.password(0x83)));
    other.assertReadsDg1();
  }

  @Test
  void bacNeedsTheApplicationAndAFreshChallenge() throws Exception {
    Jmrtd bac = new Jmrtd(SimulatedCard.create(Profile.BAC_ONLY));
    assertEquals("6985", bac.raw("0084000008"));
    assertEquals("6D00", bac.raw(SET_AT));
    PassportService passport = bac.passport();
    passport.sendSelectApplet(false);
    passport.doBAC(bac.mrzKey());
    String authenticate = bac.commands.get(bac.commands.size() - 1);
    assertEquals("6985", bac.raw(authenticate));
    bac.raw("0084000008");
    assertEquals("6300", bac.raw(authenticate));
    assertEquals("6982", bac.raw("00B0810000"));
  }

  /** Sends MSE:Set AT and the steps before the given one. */
  static void runUpTo(Jmrtd terminal, int step) {
    STEPS
        .subList(0, step)
        .forEach(command -> assertTrue(terminal.raw(command).endsWith("9000"), command));
  }

  private static String dhStep2(Jmrtd dh, byte[] key) {
    dh.raw("0022C1A40F800A04007F00070202040102830102");
    dh.raw(STEP_1);
    return dh.raw(
        Jmrtd.HEX.formatHex(
            new CommandAPDU(0x10, 0x86, 0, 0, Der.object(0x7C, Der.object(0x81, key)), 256)
                .getBytes()));
  }
}
