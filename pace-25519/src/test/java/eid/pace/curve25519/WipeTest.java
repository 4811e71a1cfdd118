package eid.pace.curve25519;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds on to the secret arrays, and looks into them when the job has ended. */
class WipeTest {
  private static final ScryptCost CHEAP = ScryptCost.of(16, 1, 1);

  /** Remembers the arrays that it fills, and fails after it has filled the nth. */
  @SuppressWarnings("serial")
  private static final class RememberingRandom extends SecureRandom {
    final List<byte[]> filled = new ArrayList<>();
    private final int failingDraw;

    RememberingRandom(int failingDraw) {
      this.failingDraw = failingDraw;
    }

    @Override
    public void nextBytes(byte[] out) {
      Arrays.fill(out, (byte) 0x5A);
      filled.add(out);
      if (filled.size() == failingDraw) {
        throw new ArithmeticException("no entropy");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cpace, 1", "cpace, 2", "aucpace-full, 1", "aucpace-full, 2"})
  void aFailedStartWipesThePasswordAndWhatWasDrawn(String name, int failingDraw) throws Exception {
    Vector run = Vector.own(name);
    RememberingRandom random = new RememberingRandom(failingDraw);
    Login login = run.login(run.password(), random);
    byte[] password = passwordOf(login);
    assertArrayEquals(run.get("password"), password);

    assertThrows(ArithmeticException.class, login::start);

    assertWiped(List.of(password));
    assertWiped(random.filled);
    assertEquals(
        "the login is closed",
        assertThrows(IllegalStateException.class, login::start).getMessage());
  }

  @ParameterizedTest
  @MethodSource("eid.pace.curve25519.Vector#runs")
  void aLoginThatIsGivenUpWipesAllThatItKept(String name) throws Exception {
    Vector run = Vector.own(name);
    Login login = run.runUntil(run.login(), 4);
    List<byte[]> kept =
        new ArrayList<>(
            WipeTest.<List<byte[]>>field(field(field(login, "protocol"), "secrets"), "arrays"));
    kept.add(passwordOf(login));
    assertFalse(kept.stream().allMatch(WipeTest::isZero));
    login.close();
    assertWiped(kept);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void registeringWipesThePasswordAndTheSaltWhetherOrNotTheDrawFails(int failingDraw)
      throws Exception {
    RememberingRandom random = new RememberingRandom(failingDraw);
    Credentials credentials = new Credentials("user", "password".toCharArray());
    if (failingDraw == 0) {
      Verifier.create(1, credentials, CHEAP, random);
    } else {
      assertThrows(ArithmeticException.class, () -> Verifier.create(1, credentials, CHEAP, random));
    }
    assertWiped(List.of(WipeTest.<byte[]>field(credentials, "password")));
    assertWiped(random.filled);
  }

  @Test
  void aDecoyWipesItsScalar() {
    RememberingRandom random = new RememberingRandom(0);
    byte[] decoy = Verifier.decode(Vector.own("aucpace-full").get("record")).decoy(random).encode();
    assertEquals(0x5A, decoy[5]);
    assertWiped(random.filled);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void elligatorWipesEveryElement(boolean wide) throws Exception {
    Elligator elligator = new Elligator();
    assertFalse(isZero(elligator.mapAndWipe(Bytes.hash(64), wide)));
    List<int[]> elements = field(elligator, "elements");
    assertTrue(elements.size() > 10);
    elements.forEach(element -> assertArrayEquals(new int[element.length], element));
  }

  private static byte[] passwordOf(Login login) throws ReflectiveOperationException {
    Object protocol = field(login, "protocol");
    Object owner = protocol instanceof AuCpace ? field(protocol, "credentials") : protocol;
    return field(owner, protocol instanceof Pace ? "passwordKey" : "password");
  }

  @SuppressWarnings("unchecked")
  private static <T> T field(Object owner, String name) throws ReflectiveOperationException {
    Field field =
        (name.equals("secrets") ? Protocol.class : owner.getClass()).getDeclaredField(name);
    field.setAccessible(true);
    return (T) field.get(owner);
  }

  private static void assertWiped(List<byte[]> arrays) {
    assertFalse(arrays.isEmpty());
    arrays.forEach(array -> assertArrayEquals(new byte[array.length], array));
  }

  private static boolean isZero(byte[] array) {
    return Arrays.equals(array, new byte[array.length]);
  }
}
