package eid.pace.desktop.provider;

import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import java.math.BigInteger;

/** A modular group on BigInteger, which is what Bouncy Castle and FlexiProvider both use. */
final class BigIntegerGroup extends Group {
  private final BigInteger prime;
  private final int width;

  BigIntegerGroup(DomainParameters parameters) {
    super(parameters);
    byte[] bytes = parameters.prime();
    prime = new BigInteger(1, bytes);
    width = bytes.length;
  }

  @Override
  public Element newElement() {
    return new Slot(BigInteger.ONE);
  }

  @Override
  public Element decode(byte[] encoding) {
    Element element = decodeTrusted(encoding);
    if (element == null || isIdentity(element)) {
      return null;
    }
    BigInteger order = new BigInteger(1, parameters().order());
    return get(element).modPow(order, prime).equals(BigInteger.ONE) ? element : null;
  }

  @Override
  public Element decodeTrusted(byte[] encoding) {
    if (!parameters().isWellFormed(encoding)) {
      return null;
    }
    BigInteger residue = new BigInteger(1, encoding);
    // Zero has no inverse, so negating it would throw.
    return residue.signum() == 0 ? null : new Slot(residue);
  }

  @Override
  public byte[] encode(Element a) {
    return Bytes.leftPad(Bytes.withoutLeadingZeros(get(a).toByteArray()), width);
  }

  @Override
  public boolean isIdentity(Element a) {
    return get(a).equals(BigInteger.ONE);
  }

  @Override
  public void copy(Element r, Element a) {
    ((Slot) r).residue = get(a);
  }

  @Override
  public void add(Element r, Element a, Element b) {
    ((Slot) r).residue = get(a).multiply(get(b)).mod(prime);
  }

  @Override
  public void negate(Element r, Element a) {
    ((Slot) r).residue = get(a).modInverse(prime);
  }

  private static BigInteger get(Element a) {
    return ((Slot) a).residue;
  }

  private static final class Slot implements Element {
    BigInteger residue;

    Slot(BigInteger residue) {
      this.residue = residue;
    }
  }
}
