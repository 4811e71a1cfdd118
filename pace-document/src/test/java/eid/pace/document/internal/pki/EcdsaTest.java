package eid.pace.document.internal.pki;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import eid.pace.internal.iso7816.BadDataException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** ECDSA on the core's arithmetic must answer as Bouncy Castle's does, on every curve. */
@ParameterizedClass
@ValueSource(
    strings = {
      "secp192r1",
      "secp224r1",
      "secp256r1",
      "secp384r1",
      "secp521r1",
      "secp256k1",
      "brainpoolP192r1",
      "brainpoolP224r1",
      "brainpoolP256r1",
      "brainpoolP320r1",
      "brainpoolP384r1",
      "brainpoolP512r1",
      "brainpoolP192t1",
      "brainpoolP224t1",
      "brainpoolP256t1",
      "brainpoolP320t1",
      "brainpoolP384t1",
      "brainpoolP512t1"
    })
class EcdsaTest {
  @Parameter String name;

  private final Random random = new Random(1);

  @Test
  void takesGoodSignaturesAndRefusesChangedOnes() throws BadDataException {
    BigInteger n = named().getN();
    // The first two keys are G and -G, which meet the generator's own multiples in the sum.
    List<BigInteger> secrets = List.of(ONE, n.subtract(ONE), scalar(), scalar());
    List<byte[]> hashes = List.of(bytes(32), bytes(20), bytes(64), new byte[32]);
    for (int i = 0; i < secrets.size(); i++) {
      ECDSASigner signer = new ECDSASigner(new HMacDSAKCalculator(Hash.SHA256.newDigest()));
      signer.init(
          true, new ECPrivateKeyParameters(secrets.get(i), new ECDomainParameters(named())));
      byte[] hash = hashes.get(i);
      BigInteger[] signature = signer.generateSignature(hash);
      BigInteger r = signature[0];
      BigInteger s = signature[1];
      ECPoint key = named().getG().multiply(secrets.get(i));
      assertTrue(bothSay(key, hash, r, s));
      assertTrue(bothSay(key, hash, r, n.subtract(s)));
      assertFalse(bothSay(key, hash, r.flipBit(0), s));
      assertFalse(bothSay(key, bytes(hash.length), r, s));
      for (BigInteger outside : List.of(ZERO, n, s.negate(), s.add(n))) {
        assertFalse(bothSay(key, hash, r, outside));
      }
      for (BigInteger outside : List.of(ZERO, n, r.negate(), r.add(n))) {
        assertFalse(bothSay(key, hash, outside, s));
      }
    }
  }

  @Test
  void isRightWhereTheTwoProductsAreEqualOrOpposite() throws BadDataException {
    BigInteger n = named().getN();
    byte[] hash = bytes(20);
    BigInteger e = new BigInteger(1, hash);
    BigInteger k = scalar();
    BigInteger r = x(named().getG().multiply(k)).mod(n);
    // With d = e / r, both products are (e / s) G.
    ECPoint key = named().getG().multiply(e.multiply(r.modInverse(n)).mod(n));
    BigInteger s = TWO.multiply(e).multiply(k.modInverse(n)).mod(n);
    assertTrue(bothSay(key, hash, r, s));
    assertFalse(bothSay(key.negate(), hash, r, s));
  }

  @Test
  void reducesAnAbscissaThatIsAboveTheOrder() throws BadDataException {
    BigInteger n = named().getN();
    ECPoint sum = null;
    for (BigInteger x = n.add(ONE); sum == null; x = x.add(ONE)) {
      sum = pointAt(x);
    }
    BigInteger r = x(sum).subtract(n);
    BigInteger s = scalar();
    byte[] hash = bytes(20);
    ECPoint key =
        sum.multiply(s)
            .subtract(named().getG().multiply(new BigInteger(1, hash)))
            .multiply(r.modInverse(n));
    assertTrue(bothSay(key, hash, r, s));
    assertFalse(bothSay(key, hash, x(sum), s));
  }

  @Test
  void knowsTheCurveAndTheKeyInEveryForm() throws BadDataException {
    X9ECParameters named = named();
    for (boolean compressed : new boolean[] {false, true}) {
      X9ECPoint generator = new X9ECPoint(named.getG(), compressed);
      X9ECParameters spelled = new X9ECParameters(named.getCurve(), generator, named.getN(), ONE);
      assertSame(curve(), Curve.of(spelled.toASN1Primitive()));
      byte[] key = named.getG().twice().getEncoded(compressed);
      assertEquals(named.getN().bitLength(), new CurveKey(curve(), key).bits());
    }
    X9ECPoint other = new X9ECPoint(named.getG().negate(), true);
    X9ECParameters moved = new X9ECParameters(named.getCurve(), other, named.getN(), ONE);
    assertThrows(BadDataException.class, () -> Curve.of(moved.toASN1Primitive()));
    byte[] offTheCurve = named.getG().getEncoded(false);
    offTheCurve[offTheCurve.length - 1] ^= 1;
    assertThrows(BadDataException.class, () -> new CurveKey(curve(), offTheCurve));
    assertThrows(BadDataException.class, () -> new CurveKey(curve(), new byte[1]));
  }

  private boolean bothSay(ECPoint key, byte[] hash, BigInteger r, BigInteger s)
      throws BadDataException {
    ECDSASigner oracle = new ECDSASigner();
    oracle.init(false, new ECPublicKeyParameters(key, new ECDomainParameters(named())));
    boolean ours = new CurveKey(curve(), key.getEncoded(false)).verifies(hash, r, s);
    assertEquals(oracle.verifySignature(hash, r, s), ours);
    return ours;
  }

  private ECPoint pointAt(BigInteger x) {
    byte[] encoded = BigIntegers.asUnsignedByteArray(named().getG().getEncoded(true).length, x);
    encoded[0] = 2;
    try {
      return named().getCurve().decodePoint(encoded);
    } catch (IllegalArgumentException noSuchPoint) {
      return null;
    }
  }

  private static BigInteger x(ECPoint point) {
    return point.normalize().getAffineXCoord().toBigInteger();
  }

  private Curve curve() throws BadDataException {
    return Curve.of(ECNamedCurveTable.getOID(name));
  }

  private X9ECParameters named() {
    return ECNamedCurveTable.getByName(name);
  }

  private BigInteger scalar() {
    return new BigInteger(named().getN().bitLength() - 1, random);
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
