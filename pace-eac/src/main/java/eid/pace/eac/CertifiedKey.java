package eid.pace.eac;

import eid.pace.eac.SignatureAlgorithm.Scheme;
import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.iso7816.Tlv;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.bouncycastle.math.ec.ECCurve;
import org.jspecify.annotations.Nullable;

/** The public key of a certificate, with the curve that it may have inherited (TR-03110 3, D.3). */
final class CertifiedKey {
  static final int PUBLIC_KEY = 0x7F49;

  private static final int MODULUS = 0x81;
  private static final int EXPONENT = 0x82;
  private static final int PRIME = 0x81;
  private static final int COEFFICIENT_A = 0x82;
  private static final int COEFFICIENT_B = 0x83;
  private static final int GENERATOR = 0x84;
  private static final int ORDER = 0x85;
  private static final int POINT = 0x86;
  private static final int COFACTOR = 0x87;

  /** These bound the time that a certificate can cost. The standard ends at 3,072 and 521. */
  private static final int MAX_MODULUS_BITS = 8192;

  private static final int MAX_EXPONENT_BITS = 256;
  private static final int MAX_FIELD_BITS = 521;

  private final SignatureAlgorithm algorithm;
  private final AsymmetricKeyParameter key;

  private CertifiedKey(SignatureAlgorithm algorithm, AsymmetricKeyParameter key) {
    this.algorithm = algorithm;
    this.key = key;
  }

  static CertifiedKey from(Tlv object, @Nullable CertifiedKey issuer) throws BadDataException {
    SignatureAlgorithm algorithm = SignatureAlgorithm.from(object.get(Tlv.OID));
    try {
      if (algorithm.scheme != Scheme.ECDSA) {
        // The last argument skips the modulus's primality test, which only costs time here.
        return new CertifiedKey(
            algorithm,
            new RSAKeyParameters(
                false,
                number(object, MODULUS, MAX_MODULUS_BITS),
                number(object, EXPONENT, MAX_EXPONENT_BITS),
                true));
      }
      ECDomainParameters curve =
          object.find(PRIME) != null ? curve(object) : issuer == null ? null : issuer.curve();
      if (curve == null) {
        throw new BadDataException("its key has no curve, and inherits none");
      }
      return new CertifiedKey(
          algorithm,
          new ECPublicKeyParameters(
              curve.getCurve().decodePoint(object.get(POINT).value()), curve));
    } catch (RuntimeException e) {
      // Bouncy Castle refuses a curve or a point with several unchecked exceptions.
      throw new BadDataException("its key is invalid: " + e.getMessage());
    }
  }

  /**
   * Whether two data objects 7F49 hold one point or one modulus. A link may leave out the curve.
   */
  static boolean haveSameValue(Tlv one, Tlv other) {
    try {
      int tag = one.find(POINT) != null ? POINT : MODULUS;
      return Arrays.equals(one.get(tag).value(), other.get(tag).value());
    } catch (BadDataException noValue) {
      return false;
    }
  }

  SignatureAlgorithm algorithm() {
    return algorithm;
  }

  boolean verifies(byte[] message, byte[] signature) {
    try {
      Signer verifier = algorithm.newSigner();
      verifier.init(false, key);
      verifier.update(message, 0, message.length);
      return verifier.verifySignature(signature);
    } catch (RuntimeException unusableKey) {
      // Such as a modulus that is too short for the hash, or a group order that is no prime.
      return false;
    }
  }

  /** The signature as a card takes it, or null if it is wrong. An ECDSA signature may be in DER. */
  byte @Nullable [] verifiedForCard(byte[] message, byte[] signature) {
    if (verifies(message, signature)) {
      return signature;
    }
    ECDomainParameters curve = curve();
    if (curve == null) {
      return null;
    }
    try {
      BigInteger[] pair = StandardDSAEncoding.INSTANCE.decode(curve.getN(), signature);
      byte[] plain = PlainDSAEncoding.INSTANCE.encode(curve.getN(), pair[0], pair[1]);
      return verifies(message, plain) ? plain : null;
    } catch (IOException | RuntimeException notDer) {
      return null;
    }
  }

  @Nullable ECDomainParameters curve() {
    return key instanceof ECPublicKeyParameters
        ? ((ECPublicKeyParameters) key).getParameters()
        : null;
  }

  private static ECDomainParameters curve(Tlv object) throws BadDataException {
    BigInteger order = number(object, ORDER, MAX_FIELD_BITS + 1);
    BigInteger cofactor =
        object.find(COFACTOR) == null ? BigInteger.ONE : number(object, COFACTOR, Integer.SIZE);
    ECCurve curve =
        new ECCurve.Fp(
            number(object, PRIME, MAX_FIELD_BITS),
            number(object, COEFFICIENT_A, MAX_FIELD_BITS),
            number(object, COEFFICIENT_B, MAX_FIELD_BITS),
            order,
            cofactor);
    return new ECDomainParameters(
        curve, curve.decodePoint(object.get(GENERATOR).value()), order, cofactor);
  }

  private static BigInteger number(Tlv object, int tag, int maxBits) throws BadDataException {
    BigInteger number = new BigInteger(1, object.get(tag).value());
    if (number.bitLength() > maxBits) {
      throw new BadDataException("a number in its key has more than " + maxBits + " bits");
    }
    return number;
  }
}
