package eid.pace.document.internal.verify;

import eid.pace.document.internal.pki.Hash;
import eid.pace.document.internal.pki.SignatureScheme;
import eid.pace.document.internal.pki.VerificationKey;
import java.math.BigInteger;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.signers.ISO9796d2Signer;
import org.bouncycastle.util.BigIntegers;
import org.jspecify.annotations.Nullable;

/** The two signatures of Active Authentication (Doc 9303 part 11, 6.1). */
final class ChallengeSignature {
  /** ISO/IEC 9796-2's header for partial recovery. 4A, total recovery, leaves the challenge out. */
  private static final int PARTIAL_RECOVERY = 0x6A;

  private static final int IMPLICIT_TRAILER = 0xBC;

  private ChallengeSignature() {}

  /** {@code named} is the hash function that DG14 gives for ECDSA, if it does. */
  static boolean verifies(
      VerificationKey key, @Nullable Hash named, byte[] challenge, byte[] signature) {
    if (key.isRsa()) {
      RSAKeyParameters rsa = (RSAKeyParameters) key.parameters();
      BigInteger value = new BigInteger(1, signature);
      // A chip may send the smaller of s and n - s.
      return value.signum() > 0
          && value.compareTo(rsa.getModulus()) < 0
          && (recovers(rsa, challenge, value)
              || recovers(rsa, challenge, rsa.getModulus().subtract(value)));
    }
    for (Hash hash : Hash.values()) {
      if ((named == null ? suits(hash, key) : hash == named)
          && (SignatureScheme.ecdsa(hash, true).verifies(key, challenge, signature)
              || SignatureScheme.ecdsa(hash, false).verifies(key, challenge, signature))) {
        return true;
      }
    }
    return false;
  }

  /** Each SHA-2 that is no longer than the key, and SHA-1 only for a key that has none. */
  private static boolean suits(Hash hash, VerificationKey key) {
    return hash == Hash.SHA1
        ? key.bits() < 224
        : 8 * hash.newDigest().getDigestSize() <= key.bits();
  }

  private static boolean recovers(RSAKeyParameters key, byte[] challenge, BigInteger value) {
    byte[] signature = BigIntegers.asUnsignedByteArray(value);
    byte[] block =
        BigIntegers.asUnsignedByteArray(value.modPow(key.getExponent(), key.getModulus()));
    // A short block would be easier to forge.
    if (16 * block.length < key.getModulus().bitLength() || block[0] != PARTIAL_RECOVERY) {
      return false;
    }
    boolean implicit = (block[block.length - 1] & 0xFF) == IMPLICIT_TRAILER;
    for (Hash hash : implicit ? new Hash[] {Hash.SHA1} : Hash.values()) {
      // Bouncy Castle takes the block's length from the key, but some chips leave leading zeros. So
      // it is told a modulus of the block's length, while its engine keeps the true one.
      BigInteger ofBlockLength =
          BigInteger.ONE.shiftLeft(8 * block.length).subtract(BigInteger.ONE);
      ISO9796d2Signer signer = new ISO9796d2Signer(new FixedKey(key), hash.newDigest(), implicit);
      signer.init(false, new RSAKeyParameters(false, ofBlockLength, key.getExponent(), true));
      if (accepts(signer, challenge, signature)) {
        return true;
      }
    }
    return false;
  }

  private static boolean accepts(ISO9796d2Signer signer, byte[] challenge, byte[] signature) {
    try {
      signer.updateWithRecoveredMessage(signature);
      signer.update(challenge, 0, challenge.length);
      return signer.verifySignature(signature) && !signer.hasFullMessage();
    } catch (InvalidCipherTextException | RuntimeException e) {
      // So it also refuses a trailer that names another hash function.
      return false;
    }
  }

  private static final class FixedKey extends RSAEngine {
    private final RSAKeyParameters key;

    FixedKey(RSAKeyParameters key) {
      this.key = key;
    }

    @Override
    public void init(boolean forEncryption, CipherParameters ignored) {
      super.init(forEncryption, key);
    }
  }
}
