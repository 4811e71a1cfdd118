package eid.pace.provider;

/**
 * Forwards only the abstract methods to a real group, so that all of Group's defaults are
 * exercised. A subclass overrides what it wants to watch.
 */
public class MinimalGroup extends Group {
  protected final Group real;

  public MinimalGroup(Group real) {
    super(real.parameters());
    this.real = real;
  }

  @Override
  public Element newElement() {
    return real.newElement();
  }

  @Override
  public Element decode(byte[] encoding) {
    return real.decode(encoding);
  }

  @Override
  public byte[] encode(Element a) {
    return real.encode(a);
  }

  @Override
  public boolean isIdentity(Element a) {
    return real.isIdentity(a);
  }

  @Override
  public void copy(Element r, Element a) {
    real.copy(r, a);
  }

  @Override
  public void add(Element r, Element a, Element b) {
    real.add(r, a, b);
  }

  @Override
  public void negate(Element r, Element a) {
    real.negate(r, a);
  }
}
