package examples;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;
import eid.pace.provider.GroupProvider;
import eid.pace.provider.builtin.BuiltInGroups;
import java.math.BigInteger;

/** Diffie-Hellman groups on BigInteger, in variable time. Curves go to the built-in provider. */
public final class BigIntegerDh implements GroupProvider {
  private final GroupProvider curves = new BuiltInGroups();

  @Override
  public Group newGroup(DomainParameters parameters) {
    return parameters.isEllipticCurve() ? curves.newGroup(parameters) : new Residues(parameters);
  }

  private static final class Residue implements Element {
    BigInteger value = BigInteger.ONE;
  }

  private static final class Residues extends Group {
    private final BigInteger p = new BigInteger(1, parameters().prime());
    private final BigInteger q = new BigInteger(1, parameters().order());

    Residues(DomainParameters parameters) {
      super(parameters);
    }

    @Override
    public Element newElement() {
      return new Residue();
    }

    @Override
    public Element decode(byte[] encoding) {
      if (!parameters().isWellFormed(encoding)) {
        return null;
      }
      Residue y = new Residue();
      y.value = new BigInteger(1, encoding);
      return !isIdentity(y) && y.value.modPow(q, p).equals(BigInteger.ONE) ? y : null;
    }

    @Override
    public byte[] encode(Element a) {
      byte[] signed = ((Residue) a).value.toByteArray();
      byte[] encoding = new byte[parameters().prime().length];
      int length = Math.min(signed.length, encoding.length);
      System.arraycopy(signed, signed.length - length, encoding, encoding.length - length, length);
      return encoding;
    }

    @Override
    public boolean isIdentity(Element a) {
      return ((Residue) a).value.equals(BigInteger.ONE);
    }

    @Override
    public void copy(Element r, Element a) {
      ((Residue) r).value = ((Residue) a).value;
    }

    @Override
    public void add(Element r, Element a, Element b) {
      ((Residue) r).value = ((Residue) a).value.multiply(((Residue) b).value).mod(p);
    }

    @Override
    public void negate(Element r, Element a) {
      ((Residue) r).value = ((Residue) a).value.modInverse(p);
    }
  }
}
