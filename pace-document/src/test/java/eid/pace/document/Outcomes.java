package eid.pace.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;

/** Assertions on a verdict, and on the check that causes it. */
final class Outcomes {
  private Outcomes() {}

  static Check check(Verification verification, String name) {
    return verification.checks().stream()
        .filter(check -> check.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no check " + name + " in " + verification));
  }

  static void assertVerdict(Verdict expected, Verification verification) {
    assertEquals(expected, verification.verdict(), verification::toString);
  }

  /** The verdict is this one, and the named check gives it away with these words. */
  static void assertCause(Verdict expected, String name, String words, Verification verification) {
    assertVerdict(expected, verification);
    Check check = check(verification, name);
    boolean failed = expected == Verdict.INVALID || expected == Verdict.EXPIRED;
    assertEquals(
        failed ? Check.Result.FAILED : Check.Result.UNDETERMINED,
        check.result(),
        verification::toString);
    assertMentions(words, check.reason());
  }

  static void assertMentions(String words, Object text) {
    assertTrue(text.toString().contains(words), () -> "'" + words + "' is not in: " + text);
  }

  static List<String> notes(Verification verification) {
    return verification.notes().stream().map(Note::name).distinct().toList();
  }
}
