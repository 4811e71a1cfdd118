package eid.pace.curve25519;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.curve25519.LoginException.Reason;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RejectionTest {
  private static final SecureRandom RANDOM = new SecureRandom();

  @ParameterizedTest
  @ValueSource(strings = {"pace", "cpace", "aucpace-full", "aucpace-partial-strong"})
  void replayedRun(String name) {
    Vector run = Vector.own(name);
    Login login = run.login(run.password(), RANDOM);
    assertFails(Reason.WRONG_PASSWORD, login, () -> run.runUntil(login, 9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pace", "cpace", "aucpace-full-strong"})
  void truncatedLongAndReorderedAnswers(String name) throws LoginException {
    Vector run = Vector.own(name);
    for (int number = 2; run.message(number) != null; number += 2) {
      byte[] genuine = run.message(number);
      for (int length = 0; length <= genuine.length + 1; length++) {
        if (length != genuine.length) {
          assertRejects(Reason.MALFORMED, run, number, Arrays.copyOf(genuine, length));
        }
      }
      for (int other = 1; run.message(other) != null; other++) {
        if (other != number) {
          assertRejects(Reason.MALFORMED, run, number, run.message(other));
        }
      }
      assertRejects(Reason.WRONG_PASSWORD, run, number, new byte[] {0x0F, 1});
      assertRejects(Reason.REFUSED, run, number, new byte[] {0x0F, 2});
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pace", "cpace", "aucpace-full", "aucpace-full-strong"})
  void anyAlteredByte(String name) throws LoginException {
    Vector run = Vector.own(name);
    for (int number = 2; run.message(number) != null; number += 2) {
      for (int i = 0; i < run.message(number).length; i++) {
        byte[] altered = run.message(number);
        altered[i] ^= 1;
        assertTrue(derails(run, number, altered), "byte " + i + " of message " + number);
      }
    }
  }

  /** Whether the client fails, or sends what the recorded device did not accept. */
  private static boolean derails(Vector run, int number, byte[] answer) throws LoginException {
    Login login = run.runUntil(run.login(), number);
    try {
      for (int i = number; run.message(i) != null; i += 2) {
        if (!Arrays.equals(run.message(i + 1), login.next(i == number ? answer : run.message(i)))) {
          return true;
        }
      }
      return false;
    } catch (LoginException e) {
      return true;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pace, 4, 1",
    "cpace, 2, 2",
    "aucpace-full-strong, 2, 5",
    "aucpace-full, 2, 37",
    "aucpace-full, 2, 69"
  })
  void lowOrderPoints(String name, int number, int offset) throws LoginException {
    Vector run = Vector.own(name);
    Vector points = Vector.own("low-order-points");
    for (int i = 1; i <= 14; i++) {
      assertRejects(
          Reason.BAD_KEY, run, number, patch(run, number, offset, points.get("point." + i)));
    }
  }

  @ParameterizedTest
  @CsvSource({"pace, 4, 1, 5, 1", "cpace, 2, 2, 1, 19", "aucpace-full, 2, 69, 3, 1"})
  void ourOwnPoint(String name, int number, int offset, int source, int from)
      throws LoginException {
    Vector run = Vector.own(name);
    byte[] ours = Arrays.copyOfRange(run.message(source), from, from + 32);
    assertRejects(Reason.BAD_KEY, run, number, patch(run, number, offset, ours));
  }

  @ParameterizedTest
  @CsvSource({
    "00100801, COST_TOO_HIGH",
    "000F0901, COST_TOO_HIGH",
    "000F0802, COST_TOO_HIGH",
    "000808FF, COST_TOO_HIGH",
    "0001FFFF, COST_TOO_HIGH",
    "001EFFFF, COST_TOO_HIGH",
    "00000801, MALFORMED",
    "001F0801, MALFORMED",
    "00FF0801, MALFORMED",
    "00100101, MALFORMED",
    "000F0001, MALFORMED",
    "000F0800, MALFORMED",
    "02040201, MALFORMED"
  })
  void scryptCosts(String kindAndCost, Reason reason) throws LoginException {
    Vector run = Vector.own("aucpace-full");
    assertRejects(reason, run, 2, patch(run, 2, 1, HexFormat.of().parseHex(kindAndCost)));
  }

  @Test
  void tooMuchDeviceData() throws LoginException {
    Vector run = Vector.own("cpace-longest");
    byte[] answer = Arrays.copyOf(patch(run, 2, 34, new byte[] {33}), 68);
    assertRejects(Reason.MALFORMED, run, 2, answer);
  }

  @Test
  void badArguments() {
    char[] password = {'p'};
    byte[] none = {};
    byte[] record = Vector.own("aucpace-partial").get("record");
    List<Executable> calls =
        List.of(
            () -> Login.pace(new char[0], RANDOM),
            () -> Login.pace("p".repeat(65).toCharArray(), RANDOM),
            () -> Login.pace(new char[] {'p', (char) 0xD800}, RANDOM),
            () -> Login.cpace(password, new byte[65], none, RANDOM),
            () -> Login.cpace(password, none, new byte[33], RANDOM),
            () -> Login.aucpace("", password, none, ScryptCost.DEFAULT, RANDOM),
            () -> Login.aucpace("u".repeat(65), password, none, ScryptCost.DEFAULT, RANDOM),
            () -> ScryptCost.of(48, 8, 1),
            () -> ScryptCost.of(1, 8, 1),
            () -> ScryptCost.of(Integer.MIN_VALUE, 8, 1),
            () -> ScryptCost.of(16, 256, 1),
            () -> Verifier.decode(none),
            () -> Verifier.decode(Arrays.copyOf(record, 100)),
            () -> Verifier.decode(with(record, 0, 2)),
            () -> Verifier.decode(with(record, 1, 4)),
            () -> Verifier.decode(with(record, 3, 0)),
            () -> Verifier.decode(with(record, 1, 0)).partiallyAugmented(new byte[31]));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
    assertThrows(
        IllegalStateException.class,
        () -> Verifier.decode(record).partiallyAugmented(new byte[32]));
  }

  @ParameterizedTest
  @CsvSource({"aucpace-full, 0", "aucpace-full, -1", "aucpace-partial, 0", "aucpace-partial, -1"})
  void anErasedVerifierIsRefusedAsTheDeviceRefusesIt(String name, byte erased) {
    byte[] record = Vector.own(name).get("record");
    Arrays.fill(record, 37, 69, erased);
    assertThrows(IllegalArgumentException.class, () -> Verifier.decode(record));
    record[68] ^= 1;
    Verifier.decode(record);
  }

  @Test
  void callsOutOfOrder() throws LoginException {
    Vector run = Vector.own("cpace");
    Login login = run.login();
    assertThrows(IllegalStateException.class, () -> login.next(run.message(2)));
    run.runUntil(login, 4);
    assertThrows(IllegalStateException.class, login::start);
    assertThrows(IllegalStateException.class, login::deviceData);
    login.next(run.message(4));
    assertThrows(IllegalStateException.class, () -> login.next(run.message(4)));
    login.close();
    assertThrows(IllegalStateException.class, login::takeKey);
  }

  private static byte[] with(byte[] original, int index, int value) {
    byte[] changed = original.clone();
    changed[index] = (byte) value;
    return changed;
  }

  private static byte[] patch(Vector run, int number, int offset, byte[] field) {
    byte[] message = run.message(number);
    System.arraycopy(field, 0, message, offset, field.length);
    return message;
  }

  private static void assertRejects(Reason reason, Vector run, int number, byte[] answer)
      throws LoginException {
    Login login = run.runUntil(run.login(), number);
    assertFails(reason, login, () -> login.next(answer));
  }

  private static void assertFails(Reason reason, Login login, Executable step) {
    LoginException e = assertThrows(LoginException.class, step);
    assertEquals(reason, e.reason(), e.getMessage());
    assertFalse(e.getMessage().contains("horse"));
    assertThrows(IllegalStateException.class, login::takeKey);
    assertThrows(IllegalStateException.class, () -> login.next(new byte[1]));
  }
}
