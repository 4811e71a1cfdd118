package eid.pace.peers;

/** Ends the card's work on a command with a status word. */
final class Refusal extends RuntimeException {
  static final int WRONG_PASSWORD = 0x6300;
  static final int WRONG_LENGTH = 0x6700;
  static final int ACCESS_DENIED = 0x6982;
  static final int OUT_OF_ORDER = 0x6985;
  static final int NO_FILE_SELECTED = 0x6986;
  static final int BAD_SECURE_MESSAGING = 0x6988;
  static final int BAD_DATA = 0x6A80;
  static final int NO_SUCH_FILE = 0x6A82;
  static final int BAD_P1_P2 = 0x6A86;
  static final int NO_SUCH_PASSWORD = 0x6A88;
  static final int BAD_OFFSET = 0x6B00;
  static final int UNKNOWN_INSTRUCTION = 0x6D00;

  private static final long serialVersionUID = 1;

  final int status;

  Refusal(int status) {
    super(Integer.toHexString(status));
    this.status = status;
  }

  static void unless(boolean condition, int status) {
    if (!condition) {
      throw new Refusal(status);
    }
  }
}
