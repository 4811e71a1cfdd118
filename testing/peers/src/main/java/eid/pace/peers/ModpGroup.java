package eid.pace.peers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.bouncycastle.util.BigIntegers;
import org.bouncycastle.util.encoders.Hex;

/** A subgroup of the integers modulo a prime, on BigInteger as Bouncy Castle's own DH is. */
final class ModpGroup extends Group {
  private final BigInteger p;
  private final BigInteger g;
  private final BigInteger q;

  ModpGroup(Domain domain) {
    Rfc5114 group = Rfc5114.withId(domain.id());
    p = group.p();
    g = group.g();
    q = group.q();
  }

  private final class Residue implements Element {
    private final BigInteger value;

    Residue(BigInteger value) {
      this.value = value;
    }

    @Override
    public Element plus(Element other) {
      return new Residue(value.multiply(((Residue) other).value).mod(p));
    }

    @Override
    public Element times(BigInteger scalar) {
      return new Residue(value.modPow(scalar, p));
    }

    @Override
    public byte[] encode() {
      return BigIntegers.asUnsignedByteArray(value);
    }

    @Override
    public byte[] secret() {
      return encodeFieldElement(value);
    }
  }

  @Override
  BigInteger prime() {
    return p;
  }

  @Override
  BigInteger order() {
    return q;
  }

  @Override
  Element timesGenerator(BigInteger scalar) {
    return new Residue(g.modPow(scalar, p));
  }

  @Override
  Element decode(byte[] publicKey) {
    BigInteger y = new BigInteger(1, publicKey);
    if (y.compareTo(ONE) <= 0 || y.compareTo(p) >= 0 || !y.modPow(q, p).equals(ONE)) {
      throw new IllegalArgumentException("not in the subgroup");
    }
    return new Residue(y);
  }

  @Override
  byte[] tokenObjects(int version, Element generator, Element publicKey) {
    byte[] key = Tlv.encode(0x84, publicKey.encode());
    if (version == 2) {
      return key;
    }
    return Tlv.join(
        Tlv.ofNumber(0x81, p), Tlv.ofNumber(0x82, q), Tlv.encode(0x83, generator.encode()), key);
  }

  /** dhpublicnumber with the DomainParameters of X9.42. */
  @Override
  byte[] explicitParameters() {
    return Tlv.encode(
        0x30,
        Hex.decode("06072A8648CE3E0201"),
        Tlv.encode(0x30, derInteger(p), derInteger(g), derInteger(q)));
  }

  @Override
  Element mapToGroup(BigInteger fieldElement) {
    return new Residue(fieldElement.modPow(p.subtract(ONE).divide(q), p));
  }
}
