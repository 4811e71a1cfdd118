package eid.pace.document.internal.session;

/** What the status of a refusal suggests. Without a MAC it is a hint, and proves nothing. */
final class Status {
  static final int OK = 0x9000;
  static final int WRONG_LENGTH = 0x6700;
  static final int LOCKED = 0x6982;
  static final int NOT_FOUND = 0x6A82;

  private Status() {}

  static boolean meansPastTheEnd(int status) {
    return status == 0x6B00 || status == 0x6282;
  }

  static boolean concernsLength(int status) {
    return meansPastTheEnd(status) || status == WRONG_LENGTH || status >> 8 == 0x6C;
  }

  /** The file is missing or locked, or cannot be reached in that way. */
  static boolean concernsFile(int status) {
    return status >> 8 == 0x6A || status == LOCKED || status == 0x6985 || status == 0x6986;
  }
}
