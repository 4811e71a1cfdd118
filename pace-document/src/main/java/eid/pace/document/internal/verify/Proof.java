package eid.pace.document.internal.verify;

/** What a reader saw of Chip Authentication, or of Chip Authentication Mapping. Immutable. */
public final class Proof {
  /** How the run ended. */
  public enum Ending {
    PASSED,
    FAILED,
    REFUSED
  }

  private final Ending ending;
  private final byte[] chipKey;
  private final String reason;

  private Proof(Ending ending, byte[] chipKey, String reason) {
    this.ending = ending;
    this.chipKey = chipKey;
    this.reason = reason;
  }

  /** The chip holds the private key to this point or DH value. Who signed it is still open. */
  public static Proof passed(byte[] chipKey) {
    return new Proof(Ending.PASSED, chipKey.clone(), "");
  }

  /** The chip's answer was wrong. */
  public static Proof failed(String reason) {
    return new Proof(Ending.FAILED, new byte[0], reason);
  }

  /** The chip refused, or the proof could not run for another reason. */
  public static Proof refused(String reason) {
    return new Proof(Ending.REFUSED, new byte[0], reason);
  }

  public Ending ending() {
    return ending;
  }

  /** Empty unless the proof passed. */
  public byte[] chipKey() {
    return chipKey.clone();
  }

  /** Empty if the proof passed. */
  public String reason() {
    return reason;
  }
}
