package eid.pace.eac;

/** What a terminal is for. Each type has its own root certificates and its own rights. */
public enum TerminalType {
  /** Reads a passport's fingerprints and iris images. */
  INSPECTION_SYSTEM(1, 1, "inspection system"),
  /** Reads the eID application. */
  AUTHENTICATION_TERMINAL(2, 5, "authentication terminal"),
  /** Makes electronic signatures with the card. */
  SIGNATURE_TERMINAL(3, 1, "signature terminal");

  /** The last arc of its object identifier. */
  final int arc;

  /** The bytes that its role and rights take (TR-03110 part 4, 2). */
  final int length;

  private final String words;

  TerminalType(int arc, int length, String words) {
    this.arc = arc;
    this.length = length;
    this.words = words;
  }

  /** Such as "inspection system". */
  @Override
  public String toString() {
    return words;
  }
}
