package eid.pace.desktop.provider;

import eid.pace.desktop.internal.ValueGroup;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A modular group on BigInteger, which is what Bouncy Castle and FlexiProvider both use. */
final class BigIntegerGroup extends ValueGroup<BigInteger> {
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
    return element(BigInteger.ONE);
  }

  @Override
  public @Nullable Element decode(byte[] encoding) {
    Element element = decodeTrusted(encoding);
    if (element == null || isIdentity(element)) {
      return null;
    }
    BigInteger order = new BigInteger(1, parameters().order());
    return get(element).modPow(order, prime).equals(BigInteger.ONE) ? element : null;
  }

  @Override
  public @Nullable Element decodeTrusted(byte[] encoding) {
    if (!parameters().isWellFormed(encoding)) {
      return null;
    }
    BigInteger residue = new BigInteger(1, encoding);
    // Zero has no inverse, so negating it would throw.
    return residue.signum() == 0 ? null : element(residue);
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
  public void add(Element r, Element a, Element b) {
    set(r, get(a).multiply(get(b)).mod(prime));
  }

  @Override
  public void negate(Element r, Element a) {
    set(r, get(a).modInverse(prime));
  }
}
