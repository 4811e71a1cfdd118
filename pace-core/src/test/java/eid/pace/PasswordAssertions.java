package eid.pace;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

final class PasswordAssertions {
  private PasswordAssertions() {}

  static String secret(Password password) {
    return new String(password.secret(), US_ASCII);
  }

  /** The message has these words, and no run of digits that could be part of a secret. */
  static void assertRefused(Executable attempt, String... words) {
    String message = assertThrowsExactly(IllegalArgumentException.class, attempt).getMessage();
    for (String word : words) {
      assertTrue(message.contains(word), message);
    }
    assertFalse(message.matches(".*\\d{4}.*"), message);
  }

  static String fullWidth(String ascii) {
    StringBuilder wide = new StringBuilder();
    ascii.chars().forEach(c -> wide.append((char) (c > ' ' ? c - '!' + 0xFF01 : c)));
    return wide.toString();
  }
}
