package eid.pace.benchmarks.document;

/** How long a contactless link and a card take for one command and its answer. */
final class LinkModel {
  static final String DESCRIPTION =
      "424 kbit/s, 10 ms for each command, and on the card 600 ms for PACE and 200 ms for its proof";

  private static final double KILOBITS_A_SECOND = 424;
  private static final double COMMAND_MILLIS = 10;
  private static final double PACE_MILLIS = 600;
  private static final double PROOF_MILLIS = 200;
  private static final int PACE_STEPS = 4;
  private static final byte GENERAL_AUTHENTICATE = (byte) 0x86;
  private static final int SECURE_MESSAGING = 0x0C;

  private LinkModel() {}

  static double millis(byte[] command, byte[] response) {
    double link = COMMAND_MILLIS + 8 * (command.length + response.length) / KILOBITS_A_SECOND;
    if (command[1] != GENERAL_AUTHENTICATE) {
      return link;
    }
    // PACE runs in the clear, and Chip Authentication inside its channel.
    return link + ((command[0] & SECURE_MESSAGING) == 0 ? PACE_MILLIS / PACE_STEPS : PROOF_MILLIS);
  }
}
