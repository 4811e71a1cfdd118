package eid.pace.document.internal.session;

import eid.pace.internal.agreement.BadKeyException;
import eid.pace.internal.agreement.EphemeralKey;
import java.math.BigInteger;
import java.security.SecureRandom;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.DHParameter;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x9.DomainParameters;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.BasicAgreement;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.agreement.DHBasicAgreement;
import org.bouncycastle.crypto.agreement.ECDHBasicAgreement;
import org.bouncycastle.crypto.generators.DHBasicKeyPairGenerator;
import org.bouncycastle.crypto.generators.ECKeyPairGenerator;
import org.bouncycastle.crypto.params.DHKeyGenerationParameters;
import org.bouncycastle.crypto.params.DHParameters;
import org.bouncycastle.crypto.params.DHPublicKeyParameters;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECKeyGenerationParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.util.BigIntegers;
import org.jspecify.annotations.Nullable;

/**
 * A key for Chip Authentication in a group that the core does not know, on Bouncy Castle. It is
 * neither constant-time nor wiped, but serves once and does not depend on the password. The group
 * needs no vetting here: the proof counts only if the issuer has signed it.
 */
final class VariableTimeKey implements EphemeralKey {
  /** Holds p, g and q of 4,096 bits, and so bounds the work that a chip can ask for. */
  private static final int MAX_PARAMETERS_LENGTH = 1600;

  private static final int MAX_MODULUS_BITS = 4096;

  private final CipherParameters publicKey;
  private @Nullable CipherParameters privateKey;

  VariableTimeKey(AsymmetricCipherKeyPair pair) {
    publicKey = pair.getPublic();
    privateKey = pair.getPrivate();
  }

  static VariableTimeKey in(byte[] algorithmIdentifier, SecureRandom random)
      throws BadKeyException {
    if (algorithmIdentifier.length > MAX_PARAMETERS_LENGTH) {
      throw new BadKeyException("is in too large a group");
    }
    try {
      AlgorithmIdentifier group = AlgorithmIdentifier.getInstance(algorithmIdentifier);
      return new VariableTimeKey(
          X9ObjectIdentifiers.id_ecPublicKey.equals(group.getAlgorithm())
              ? onCurve(group.getParameters(), random)
              : modular(modularGroup(group), random));
    } catch (RuntimeException e) {
      // Bouncy Castle reports bad input with unchecked exceptions of many kinds.
      throw new BadKeyException("is in an unknown or unsound group");
    }
  }

  /** In PKCS #3 a third number is the private value's length; in X9.42 it is the order. */
  static DHParameters modularGroup(AlgorithmIdentifier group) {
    if (PKCSObjectIdentifiers.dhKeyAgreement.equals(group.getAlgorithm())) {
      DHParameter plain = DHParameter.getInstance(group.getParameters());
      return new DHParameters(plain.getP(), plain.getG());
    }
    DomainParameters withOrder = DomainParameters.getInstance(group.getParameters());
    return new DHParameters(withOrder.getP(), withOrder.getG(), withOrder.getQ());
  }

  @Override
  public boolean isEllipticCurve() {
    return publicKey instanceof ECPublicKeyParameters;
  }

  @Override
  public byte[] publicKey() {
    return isEllipticCurve()
        ? ((ECPublicKeyParameters) publicKey).getQ().getEncoded(false)
        : BigIntegers.asUnsignedByteArray(((DHPublicKeyParameters) publicKey).getY());
  }

  @Override
  public byte[] agree(byte[] chipKey) throws BadKeyException {
    BasicAgreement agreement =
        isEllipticCurve() ? new ECDHBasicAgreement() : new DHBasicAgreement();
    agreement.init(privateKey);
    wipe();
    try {
      BigInteger secret = agreement.calculateAgreement(validated(chipKey));
      return BigIntegers.asUnsignedByteArray(agreement.getFieldSize(), secret);
    } catch (RuntimeException e) {
      throw new BadKeyException("is no element of its group");
    }
  }

  @Override
  public void wipe() {
    privateKey = null;
  }

  private CipherParameters validated(byte[] chipKey) {
    if (isEllipticCurve()) {
      ECDomainParameters curve = ((ECPublicKeyParameters) publicKey).getParameters();
      return new ECPublicKeyParameters(curve.getCurve().decodePoint(chipKey), curve);
    }
    return new DHPublicKeyParameters(
        new BigInteger(1, chipKey), ((DHPublicKeyParameters) publicKey).getParameters());
  }

  private static AsymmetricCipherKeyPair onCurve(ASN1Encodable parameters, SecureRandom random) {
    X9ECParameters curve =
        parameters instanceof ASN1ObjectIdentifier
            ? ECNamedCurveTable.getByOID((ASN1ObjectIdentifier) parameters)
            : X9ECParameters.getInstance(parameters);
    requireSize(curve.getN(), 160, curve.getCurve().getFieldSize() + 1);
    ECKeyPairGenerator generator = new ECKeyPairGenerator();
    generator.init(new ECKeyGenerationParameters(new ECDomainParameters(curve), random));
    return generator.generateKeyPair();
  }

  private static AsymmetricCipherKeyPair modular(DHParameters group, SecureRandom random) {
    requireSize(group.getP(), 512, MAX_MODULUS_BITS);
    if (group.getQ() != null) {
      requireSize(group.getQ(), 160, MAX_MODULUS_BITS);
    }
    DHBasicKeyPairGenerator generator = new DHBasicKeyPairGenerator();
    generator.init(new DHKeyGenerationParameters(random, group));
    return generator.generateKeyPair();
  }

  /** In a tiny group, the generators would draw for ever. */
  private static void requireSize(BigInteger number, int leastBits, int mostBits) {
    if (number.signum() <= 0 || number.bitLength() < leastBits || number.bitLength() > mostBits) {
      throw new IllegalArgumentException("a parameter has " + number.bitLength() + " bits");
    }
  }
}
