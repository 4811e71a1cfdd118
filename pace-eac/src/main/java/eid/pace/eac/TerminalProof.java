package eid.pace.eac;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The third message, from server to client: the terminal's signature. Immutable. It has the
 * contents of EAC2InputType in TR-03112 part 7.
 */
public final class TerminalProof {
  private final List<CvCertificate> certificates;
  private final byte[] ephemeralKey;
  private final byte[] signature;

  /** Rebuilds the message from its parts. Whoever receives it checks them. */
  public TerminalProof(List<CvCertificate> certificates, byte[] ephemeralKey, byte[] signature) {
    this.certificates = Collections.unmodifiableList(new ArrayList<>(certificates));
    this.ephemeralKey = ephemeralKey.clone();
    this.signature = signature.clone();
  }

  /** Link certificates that the card needs, and that the offer did not have. */
  public List<CvCertificate> certificates() {
    return certificates;
  }

  /** The server's public key for Chip Authentication: an uncompressed point, or a DH value. */
  public byte[] ephemeralKey() {
    return ephemeralKey.clone();
  }

  /** The signature, as the card takes it. */
  public byte[] signature() {
    return signature.clone();
  }
}
