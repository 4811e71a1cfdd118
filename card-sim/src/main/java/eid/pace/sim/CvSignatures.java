package eid.pace.sim;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.ECPoint;
import java.security.spec.RSAPublicKeySpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Verifies with the key of a card-verifiable certificate: the algorithms of the test CVCA. */
final class CvSignatures {
  static final byte[] RSA_WITH_SHA_256 = Der.bsiOid(2, 2, 2, 1, 2);
  static final byte[] ECDSA_WITH_SHA_256 = Der.bsiOid(2, 2, 2, 2, 3);

  /** The values by their tags (BSI TR-03110-3, D.3). */
  private final Map<Integer, byte[]> fields = new HashMap<>();

  /** Of two objects with one tag the first counts, so an issuer's curve may follow the key. */
  CvSignatures(byte[] objects) {
    ByteBuffer in = ByteBuffer.wrap(objects);
    while (in.hasRemaining()) {
      int tag = in.get() & 0xFF;
      int length = in.get() & 0xFF;
      if (length > 0x80) {
        length = length == 0x81 ? in.get() & 0xFF : in.getShort();
      }
      byte[] value = new byte[length];
      in.get(value);
      fields.putIfAbsent(tag, value);
    }
  }

  boolean verifies(byte[] message, byte[] signature) {
    byte[] algorithm = Der.object(0x06, fields.get(0x06));
    if (Arrays.equals(algorithm, RSA_WITH_SHA_256)) {
      return verifiesRsa(message, signature);
    }
    Curve curve = new Curve(number(0x81), number(0x82), number(0x83));
    return Arrays.equals(algorithm, ECDSA_WITH_SHA_256)
        && Ecdsa.verifies(
            Hashes.sha256(message), signature, curve, point(0x84), number(0x85), point(0x86));
  }

  private boolean verifiesRsa(byte[] message, byte[] signature) {
    try {
      Signature verifier = Signature.getInstance("SHA256withRSA");
      verifier.initVerify(
          KeyFactory.getInstance("RSA")
              .generatePublic(new RSAPublicKeySpec(number(0x81), number(0x82))));
      verifier.update(message);
      return verifier.verify(signature);
    } catch (GeneralSecurityException wrongLength) {
      return false;
    }
  }

  private BigInteger number(int tag) {
    return new BigInteger(1, fields.get(tag));
  }

  private ECPoint point(int tag) {
    byte[] point = fields.get(tag);
    int width = point.length / 2;
    return new ECPoint(
        new BigInteger(1, point, 1, width), new BigInteger(1, point, 1 + width, width));
  }
}
