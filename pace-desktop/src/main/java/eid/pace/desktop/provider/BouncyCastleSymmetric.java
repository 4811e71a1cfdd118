package eid.pace.desktop.provider;

import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;

/**
 * AES, DES, SHA-1 and SHA-256 on Bouncy Castle, in <b>variable time</b>: its ciphers index tables
 * by secrets. Its key schedules cannot be wiped.
 *
 * <p>A key of the wrong length, or a range that is not whole blocks inside its array, is an {@link
 * IllegalArgumentException}.
 */
public final class BouncyCastleSymmetric implements SymmetricProvider {
  /**
   * Holds no state, so one instance can serve every thread.
   *
   * @throws IllegalStateException if Bouncy Castle is not on the class path
   */
  public BouncyCastleSymmetric() {
    OptionalLibraries.requireBouncyCastle();
  }

  @Override
  public BlockCipher aes(byte[] key) {
    return LibraryCipher.aes(key, BouncyCastleEngines::aes);
  }

  @Override
  public BlockCipher des(byte[] key) {
    return LibraryCipher.des(key, BouncyCastleEngines::des, BouncyCastleEngines::tripleDes);
  }

  @Override
  public byte[] sha1(byte[] message) {
    return BouncyCastleEngines.sha1(message);
  }

  @Override
  public byte[] sha256(byte[] message) {
    return BouncyCastleEngines.sha256(message);
  }
}
