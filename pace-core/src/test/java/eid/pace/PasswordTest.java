package eid.pace;

import static eid.pace.PasswordAssertions.assertRefused;
import static eid.pace.PasswordAssertions.secret;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordTest {
  private static final List<Function<String, Password>> NUMERIC =
      List.of(
          Password::can, s -> Password.pin(s.toCharArray()), s -> Password.puk(s.toCharArray()));

  @Test
  void eachKindHasItsReferenceAndShowsOnlyItsName() {
    assertKind(1, "MRZ", true, Password.mrz("X1", "830214", "310101"));
    assertKind(2, "CAN", false, Password.can("048151"));
    assertKind(3, "PIN", false, Password.pin("048151".toCharArray()));
    assertKind(4, "PUK", false, Password.puk("0481516234".toCharArray()));
    assertKind(11, "password 0B", false, Password.custom(0x0B, "04815".toCharArray()));
    assertKind(1, "password 01", false, Password.custom(1, "04815".toCharArray()));
    assertKind(255, "password FF", false, Password.custom(255, "04815".toCharArray()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "048151",
        "048 151",
        "04-81-51",
        " 048\t151\r\n",
        "\uFEFF048\u00A0151",
        "048\u2011151\u200B",
        "\uFF10\uFF14\uFF18\u3000\uFF11\uFF15\uFF11",
        "\u0660\u0664\u0668\u06F1\u06F5\u06F1"
      })
  void groupingAndDigitFormsDoNotMatter(String typed) {
    NUMERIC.forEach(kind -> assertEquals("048151", secret(kind.apply(typed))));
  }

  @ParameterizedTest
  @CsvSource({
    "'', empty",
    "' \t', empty",
    "048, too short",
    "04815162342048151, too long",
    "O48151, not a digit",
    "-48151, not a digit",
    "4815.0, not a digit",
    "04\u01381, not a digit"
  })
  void refusesWhatCannotBeACode(String typed, String cause) {
    assertRefused(() -> Password.can(typed), "CAN", cause);
    assertRefused(() -> Password.pin(typed.toCharArray()), "PIN", cause);
    assertRefused(() -> Password.puk(typed.toCharArray()), "PUK", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "123456\t654321",
        "123456\r\n654321\r\n",
        "1234\n\n5678",
        "123 456\u2028654 321",
        "12\t3456 \r 6543"
      })
  void refusesTwoCodesInOne(String typed) {
    NUMERIC.forEach(kind -> assertRefused(() -> kind.apply(typed), "two codes"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1234 5678", "1234-5678\n", "\n\t12345678", "123\t45678", "12345\n678"})
  void joinsGroupsThatCannotBeTwoCodes(String typed) {
    NUMERIC.forEach(kind -> assertEquals("12345678", secret(kind.apply(typed))));
  }

  @Test
  void takesFourToSixteenDigits() {
    for (String code : List.of("0000", "0481516234204815")) {
      NUMERIC.forEach(kind -> assertEquals(code, secret(kind.apply(code))));
    }
  }

  @Test
  void refusesNullAndHugeInput() {
    assertRefused(() -> Password.can(null), "CAN", "missing");
    assertRefused(() -> Password.pin(null), "PIN", "missing");
    assertRefused(() -> Password.puk(null), "PUK", "missing");
    assertRefused(() -> Password.custom(12, null), "password 0C", "missing");
    assertRefused(() -> Password.mrz(null), "MRZ", "missing");
    assertRefused(() -> Password.mrz(null, "830214", "310101"), "document number", "missing");
    assertRefused(() -> Password.mrz("X1", null, "310101"), "birth date", "missing");
    assertRefused(() -> Password.mrz("X1", "830214", null), "expiry date", "missing");
    assertRefused(() -> Password.mrz("<".repeat(1 << 20)), "MRZ", "too long");
  }

  @Test
  void aCustomPasswordIsTakenAsItIs() {
    assertEquals(" aB-1~", secret(Password.custom(0, " aB-1~".toCharArray())));
    assertRefused(() -> Password.custom(-1, new char[] {'1'}), "reference");
    assertRefused(() -> Password.custom(256, new char[] {'1'}), "reference");
    assertRefused(() -> Password.custom(5, new char[0]), "empty");
    assertRefused(() -> Password.custom(5, "x".repeat(65).toCharArray()), "too long");
    assertRefused(() -> Password.custom(5, "caf\u00E9".toCharArray()), "printable ASCII");
    assertRefused(() -> Password.custom(5, "1234\n".toCharArray()), "printable ASCII");
  }

  @Test
  void sharesNoArrayWithItsCaller() {
    char[] typed = "048 151".toCharArray();
    Password pin = Password.pin(typed);
    assertArrayEquals("048 151".toCharArray(), typed);
    Arrays.fill(typed, '9');
    Arrays.fill(pin.secret(), (byte) 0);
    assertEquals("048151", secret(pin));
  }

  @Test
  void destroyWipesTheSecretAndEndsItsUse() throws ReflectiveOperationException {
    Password pin = Password.pin("048151".toCharArray());
    pin.destroy();
    pin.destroy();
    assertRefused(pin::secret, "PIN", "destroyed");
    var field = Password.class.getDeclaredField("secret");
    field.setAccessible(true);
    assertArrayEquals(new byte[6], (byte[]) field.get(pin));
  }

  private static void assertKind(int reference, String kind, boolean mrz, Password password) {
    assertEquals(reference, password.reference());
    assertEquals(kind, password.kind());
    assertEquals(kind, password.toString());
    assertEquals(mrz, password.isMrz());
  }
}
