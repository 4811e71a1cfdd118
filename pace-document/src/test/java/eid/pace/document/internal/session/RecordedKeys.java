package eid.pace.document.internal.session;

import eid.pace.internal.agreement.EphemeralKey;
import java.math.BigInteger;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.params.DHParameters;
import org.bouncycastle.crypto.params.DHPrivateKeyParameters;
import org.bouncycastle.crypto.params.DHPublicKeyParameters;

/** The reader's key for a DH group that the core does not know, with a published private value. */
public final class RecordedKeys {
  private RecordedKeys() {}

  public static EphemeralKey diffieHellman(byte[] algorithmIdentifier, byte[] privateValue) {
    DHParameters group =
        VariableTimeKey.modularGroup(AlgorithmIdentifier.getInstance(algorithmIdentifier));
    BigInteger x = new BigInteger(1, privateValue);
    return new VariableTimeKey(
        new AsymmetricCipherKeyPair(
            new DHPublicKeyParameters(group.getG().modPow(x, group.getP()), group),
            new DHPrivateKeyParameters(x, group)));
  }
}
