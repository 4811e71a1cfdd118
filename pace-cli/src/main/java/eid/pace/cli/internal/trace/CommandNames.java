package eid.pace.cli.internal.trace;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what each command of a trace is for (ISO/IEC 7816-4; BSI TR-03110 part 3, appendix B). */
final class CommandNames {
  private static final Map<String, String> BY_INSTRUCTION =
      Map.ofEntries(
          Map.entry("22", "Set up a protocol (MSE)"),
          Map.entry("2A", "Verify a certificate"),
          Map.entry("82", "Prove the terminal (EXTERNAL AUTHENTICATE)"),
          Map.entry("84", "Get a challenge"),
          Map.entry("86", "Agree on keys (GENERAL AUTHENTICATE)"),
          Map.entry("88", "Let the chip sign (INTERNAL AUTHENTICATE)"),
          Map.entry("A4", "Select a file"),
          Map.entry("B0", "Read (READ BINARY)"),
          Map.entry("B1", "Read (READ BINARY)"),
          Map.entry("C0", "Fetch the rest of an answer"));
  private static final Map<String, String> SELECTED =
      Map.of("011C", "EF.CardAccess", "A0000002471001", "the eMRTD application");
  private static final Map<String, String> PASSWORDS =
      Map.of("01", "the MRZ", "02", "the CAN", "03", "the PIN (03)", "04", "the PUK (04)");
  private static final Map<String, String> MAPPINGS =
      Map.of("01", "DH-GM", "02", "ECDH-GM", "03", "DH-IM", "04", "ECDH-IM", "06", "ECDH-CAM");
  private static final Map<String, String> CIPHERS =
      Map.of("01", "3DES", "02", "AES128", "03", "AES192", "04", "AES256");
  private static final List<String> PACE_STEPS =
      List.of("get the nonce", "map the nonce", "agree on a key", "prove the password");

  private static final Pattern TEMPLATE =
      Pattern.compile("0022C1A4..800A04007F0007020204(..)(..)8301(..).*");
  private static final Pattern PLAIN_SELECT = Pattern.compile("00A40[24]....(.+)");

  /** The next step of PACE, from 0; beyond the last outside a handshake. */
  private int paceStep = PACE_STEPS.size();

  private boolean provesPassword;

  /** Call it for each command in turn: the steps of PACE differ only in their order. */
  String next(Message command) {
    String hex = command.hex();
    if (hex.length() < 8) {
      return "A command that is cut short";
    }
    String instruction = hex.substring(2, 4);
    if (!instruction.equals("C0")) {
      provesPassword = hex.startsWith("0082");
    }
    if (hex.startsWith("22C1A4", 2)) {
      paceStep = 0;
      return "Choose " + template(hex);
    }
    if (instruction.equals("86") && paceStep < PACE_STEPS.size()) {
      String purpose = PACE_STEPS.get(paceStep++);
      provesPassword = paceStep == PACE_STEPS.size();
      return "PACE step " + paceStep + ": " + purpose;
    }
    if (instruction.equals("2C")) {
      return (hex.startsWith("02", 4) ? "Change" : "Unblock") + " password " + hex.substring(6, 8);
    }
    return hex.startsWith("A4", 2)
        ? selection(hex)
        : BY_INSTRUCTION.getOrDefault(instruction, "Command " + hex.substring(0, 8));
  }

  /** Whether the latest command was the terminal's proof of the password, in PACE or BAC. */
  boolean provesPassword() {
    return provesPassword;
  }

  private static String template(String hex) {
    Matcher template = TEMPLATE.matcher(hex);
    if (!template.matches()) {
      return "a suite and a password";
    }
    return "%s-%s and %s"
        .formatted(
            MAPPINGS.getOrDefault(template.group(1), "unknown"),
            CIPHERS.getOrDefault(template.group(2), "unknown"),
            PASSWORDS.getOrDefault(template.group(3), "password " + template.group(3)));
  }

  private static String selection(String hex) {
    if (hex.startsWith("00", 4)) {
      return "Select the master file";
    }
    Matcher plain = PLAIN_SELECT.matcher(hex);
    if (plain.matches()) {
      return "Select " + SELECTED.getOrDefault(plain.group(1), plain.group(1));
    }
    return hex.startsWith("04", 4) ? "Select an application" : BY_INSTRUCTION.get("A4");
  }
}
