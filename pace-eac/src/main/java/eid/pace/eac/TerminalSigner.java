package eid.pace.eac;

import java.io.IOException;
import java.security.GeneralSecurityException;

/**
 * Signs with the terminal's private key, wherever that lives: in a key store, an HSM or a server.
 * {@link TerminalSigners} has ready-made ones.
 */
public interface TerminalSigner {
  /**
   * Hashes and signs a message. An ECDSA signature may be in DER, or r and s side by side.
   *
   * <p>It is called once to check the key, and then once for each Terminal Authentication, on the
   * thread that reads. Every signature is verified before it is sent.
   */
  byte[] sign(SignatureAlgorithm algorithm, byte[] message)
      throws IOException, GeneralSecurityException;
}
