package eid.pace.peers;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import javax.crypto.spec.DHParameterSpec;
import org.bouncycastle.jcajce.provider.asymmetric.util.EC5Util;
import org.jmrtd.Util;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.protocol.PACEProtocol;

/** Integrated Mapping as JMRTD computes it: its pseudo-random function and its point encoding. */
final class JmrtdMapping {
  static {
    // JMRTD asks the JCA for 3DES with a 16-byte key, which the JDK's own provider refuses.
    // Only Bouncy Castle knows the cipher as TDEA, so the order of the providers can stay.
    Security.addProvider(Util.getBouncyCastleProvider());
  }

  private JmrtdMapping() {}

  static Group.Element generator(Suite suite, byte[] s, byte[] t) {
    Group group = Group.of(suite.domain());
    String algorithm = suite.cipher() == Symmetric.DES3 ? "TDEA" : "AES";
    try {
      if (group instanceof CurveGroup curve) {
        ECParameterSpec parameters = EC5Util.convertToSpec(curve.parameters());
        AlgorithmParameterSpec mapped =
            PACEProtocol.mapNonceIMWithECDH(s, t, algorithm, parameters);
        ECPoint point = ((ECParameterSpec) mapped).getGenerator();
        return group.decode(Util.ecPoint2OS(point, group.prime().bitLength()));
      }
      DHParameterSpec parameters = (DHParameterSpec) PACEInfo.toParameterSpec(suite.domain().id());
      AlgorithmParameterSpec mapped = PACEProtocol.mapNonceIMWithDH(s, t, algorithm, parameters);
      BigInteger generator = ((DHParameterSpec) mapped).getG();
      return group.decode(generator.toByteArray());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("JMRTD cannot map the nonce for " + suite, e);
    }
  }
}
