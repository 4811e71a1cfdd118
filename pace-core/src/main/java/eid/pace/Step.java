package eid.pace;

/** A stage of the talk with a card. Compare with {@code ==}. Later releases may add steps. */
public final class Step {
  public static final Step READ_CARD_ACCESS = new Step("Read EF.CardAccess");
  public static final Step SET_AT = new Step("MSE:Set AT");
  public static final Step ENCRYPTED_NONCE = new Step("GENERAL AUTHENTICATE 1 (nonce)");
  public static final Step MAP_NONCE = new Step("GENERAL AUTHENTICATE 2 (mapping)");
  public static final Step KEY_AGREEMENT = new Step("GENERAL AUTHENTICATE 3 (key agreement)");
  public static final Step MUTUAL_AUTHENTICATION = new Step("GENERAL AUTHENTICATE 4 (tokens)");

  /** A reader with a PIN pad asks for the password, and runs the whole handshake. */
  public static final Step PACE_IN_READER = new Step("PACE in the reader");

  /** Chip Authentication Mapping reads EF.CardSecurity and checks the chip's key. */
  public static final Step CHIP_AUTHENTICATION = new Step("Check EF.CardSecurity");

  /** Chip Authentication as a protocol of its own, after PACE or BAC. */
  public static final Step CHIP_KEY_AGREEMENT = new Step("Chip Authentication");

  public static final Step BAC = new Step("Basic Access Control");

  /** {@link SecureChannel#transmit}, and the use of a channel that has ended. */
  public static final Step SECURE_MESSAGING = new Step("Secure messaging");

  public static final Step SELECT = new Step("SELECT");
  public static final Step READ_BINARY = new Step("READ BINARY");

  /** Changing or unblocking a PIN. */
  public static final Step PIN_MANAGEMENT = new Step("RESET RETRY COUNTER");

  private final String name;

  private Step(String name) {
    this.name = name;
  }

  /** The name that error messages use. */
  public String toString() {
    return name;
  }
}
