package eid.pace.eac;

import eid.pace.eac.EacException.Reason;
import eid.pace.eac.SignatureAlgorithm.Scheme;
import eid.pace.internal.iso7816.BadDataException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ECKeyParameters;

/** Signers for the usual places of a private key. They are thread-safe. */
public final class TerminalSigners {
  private TerminalSigners() {}

  /**
   * Signs with an unencrypted RSA or EC key in PKCS #8, or in the older forms of PKCS #1 and SEC 1:
   * binary, hex, base64 or PEM. It uses Bouncy Castle's arithmetic, which is not constant-time.
   */
  public static TerminalSigner fromPkcs8(byte[] file) throws EacException {
    try {
      return with(PrivateKeyFile.parse(file));
    } catch (BadDataException e) {
      throw new EacException(Reason.MALFORMED, "this is no usable private key: " + e.getMessage());
    }
  }

  static TerminalSigner with(AsymmetricKeyParameter key) {
    return (algorithm, message) -> sign(key, algorithm, message);
  }

  /**
   * Signs through the installed JCA providers, so the key may be a handle to Android's key store or
   * to a PKCS #11 token. The JDK's own provider has no Brainpool curves.
   */
  public static TerminalSigner fromPrivateKey(PrivateKey key) {
    return (algorithm, message) -> {
      Signature signature = jcaSignature(algorithm, key);
      signature.update(message);
      return signature.sign();
    };
  }

  private static byte[] sign(
      AsymmetricKeyParameter key, SignatureAlgorithm algorithm, byte[] message)
      throws GeneralSecurityException {
    if ((key instanceof ECKeyParameters) != (algorithm.scheme == Scheme.ECDSA)) {
      throw new InvalidKeyException("it is no key for " + algorithm);
    }
    Signer signer = algorithm.newSigner();
    signer.init(true, key);
    signer.update(message, 0, message.length);
    try {
      return signer.generateSignature();
    } catch (CryptoException e) {
      throw new SignatureException(e);
    }
  }

  private static Signature jcaSignature(SignatureAlgorithm algorithm, PrivateKey key)
      throws GeneralSecurityException {
    String prefix = algorithm.hash.name() + "with";
    if (algorithm.scheme != Scheme.PSS) {
      return started(prefix + (algorithm.scheme == Scheme.ECDSA ? "ECDSA" : "RSA"), key);
    }
    try {
      // Android's name implies the parameters. The JDK has another name, and wants them set.
      return started(prefix + "RSA/PSS", key);
    } catch (NoSuchAlgorithmException notAndroid) {
      String hash = algorithm.hash.toString();
      int saltLength = algorithm.hash.newDigest().getDigestSize();
      Signature signature = started("RSASSA-PSS", key);
      signature.setParameter(
          new PSSParameterSpec(hash, "MGF1", new MGF1ParameterSpec(hash), saltLength, 1));
      return signature;
    }
  }

  private static Signature started(String name, PrivateKey key) throws GeneralSecurityException {
    Signature signature = Signature.getInstance(name);
    signature.initSign(key);
    return signature;
  }
}
