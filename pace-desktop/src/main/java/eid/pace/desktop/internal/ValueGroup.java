package eid.pace.desktop.internal;

import eid.pace.provider.DomainParameters;
import eid.pace.provider.Element;
import eid.pace.provider.Group;

/**
 * A group on a library whose operations return new values. An element is a slot that holds one.
 *
 * @param <V> the library's point or number, which slots share and nobody may change
 */
public abstract class ValueGroup<V> extends Group {
  protected ValueGroup(DomainParameters parameters) {
    super(parameters);
  }

  @Override
  public final void copy(Element r, Element a) {
    set(r, get(a));
  }

  protected final Element element(V value) {
    return new Slot<>(value);
  }

  protected final V get(Element a) {
    return slot(a).value;
  }

  protected final void set(Element r, V value) {
    slot(r).value = value;
  }

  @SuppressWarnings("unchecked") // A group is given only elements of its own provider.
  private Slot<V> slot(Element element) {
    return (Slot<V>) element;
  }

  private static final class Slot<V> implements Element {
    V value;

    Slot(V value) {
      this.value = value;
    }
  }
}
