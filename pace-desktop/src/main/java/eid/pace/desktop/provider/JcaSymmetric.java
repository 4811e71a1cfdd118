package eid.pace.desktop.provider;

import eid.pace.desktop.provider.LibraryCipher.Algorithm;
import eid.pace.provider.BlockCipher;
import eid.pace.provider.SymmetricProvider;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * AES, DES, SHA-1 and SHA-256 from the platform's preferred JCA providers, in what may be
 * <b>variable time</b>. OpenJDK uses the processor's AES instructions only in optimized code: until
 * then, and for its key schedule and DES, it indexes tables by secrets. The platform's copies of a
 * key cannot be wiped.
 *
 * <p>A key of the wrong length, or a range that is not whole blocks inside its array, is an {@link
 * IllegalArgumentException}. An algorithm that the platform refuses is an {@link
 * IllegalStateException}.
 */
public final class JcaSymmetric implements SymmetricProvider {
  private static final Algorithm AES = ecb("AES");
  private static final Algorithm DES = ecb("DES");
  private static final Algorithm TRIPLE_DES = ecb("DESede");

  /** Holds no state, so one instance can serve every thread. */
  public JcaSymmetric() {}

  @Override
  public BlockCipher aes(byte[] key) {
    return LibraryCipher.aes(key, AES);
  }

  @Override
  public BlockCipher des(byte[] key) {
    return LibraryCipher.des(key, DES, TRIPLE_DES);
  }

  @Override
  public byte[] sha1(byte[] message) {
    return hash("SHA-1", message);
  }

  @Override
  public byte[] sha256(byte[] message) {
    return hash("SHA-256", message);
  }

  private static Algorithm ecb(String name) {
    String transformation = name + "/ECB/NoPadding";
    return (encrypting, key) -> {
      Cipher cipher;
      try {
        cipher = Cipher.getInstance(transformation);
        cipher.init(
            encrypting ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE, new SecretKeySpec(key, name));
      } catch (GeneralSecurityException e) {
        throw refused(name, e);
      }
      return (data, offset, length) -> {
        try {
          // Some providers hold the last block back from update.
          cipher.doFinal(data, offset, length, data, offset);
        } catch (GeneralSecurityException e) {
          throw refused(name, e);
        }
      };
    };
  }

  private static byte[] hash(String name, byte[] message) {
    try {
      return MessageDigest.getInstance(name).digest(message);
    } catch (GeneralSecurityException e) {
      throw refused(name, e);
    }
  }

  private static IllegalStateException refused(String name, GeneralSecurityException cause) {
    return new IllegalStateException("This platform's JCA providers refuse " + name, cause);
  }
}
