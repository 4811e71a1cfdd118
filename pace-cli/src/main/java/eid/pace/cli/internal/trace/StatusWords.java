package eid.pace.cli.internal.trace;

import java.util.Map;

/** Says what a card means by a status word (ISO/IEC 7816-4, 5.6). */
final class StatusWords {
  private static final Map<String, String> MEANINGS =
      Map.ofEntries(
          Map.entry("9000", "done"),
          Map.entry("6282", "the file ends here"),
          Map.entry("6283", "deactivated"),
          Map.entry("6300", "authentication failed"),
          Map.entry("6700", "wrong length"),
          Map.entry("6882", "secure messaging is not supported"),
          Map.entry("6883", "the card still waits for the end of an earlier chain"),
          Map.entry("6982", "access denied"),
          Map.entry("6983", "blocked"),
          Map.entry("6984", "the password is deactivated or used up"),
          Map.entry("6985", "not allowed in the card's present state"),
          Map.entry("6986", "no file is selected"),
          Map.entry("6987", "secure messaging was expected"),
          Map.entry("6988", "secure messaging has broken off"),
          Map.entry("6A80", "the data is not accepted"),
          Map.entry("6A81", "not supported"),
          Map.entry("6A82", "not found"),
          Map.entry("6A86", "wrong parameters"),
          Map.entry("6A87", "the length does not fit the parameters"),
          Map.entry("6A88", "no such password or key"),
          Map.entry("6B00", "beyond the end of the file, or wrong parameters"),
          Map.entry("6D00", "unknown command"),
          Map.entry("6E00", "unknown class of command"));

  private StatusWords() {}

  /** After the terminal's proof, several refusals mean one thing. */
  static String explain(String status, boolean afterProof) {
    if (status.isEmpty()) {
      return "an answer without a status word";
    }
    String tries = "";
    if (status.startsWith("63C")) {
      int left = Integer.parseInt(status.substring(3), 16);
      tries = left == 0 ? "blocked" : left == 1 ? "1 try left" : left + " tries left";
    }
    String meaning = tries.isEmpty() ? meaning(status) : tries;
    if (afterProof && status.matches("63C.|6300|6A80|6982")) {
      meaning = "wrong password" + (tries.isEmpty() ? "" : ", " + tries);
    }
    return meaning + " (" + status + ")";
  }

  private static String meaning(String status) {
    if (status.startsWith("61")) {
      return "done, and more is waiting";
    }
    return status.startsWith("6C")
        ? "ask for another length"
        : MEANINGS.getOrDefault(status, "refused");
  }
}
