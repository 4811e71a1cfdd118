package eid.pace.provider;

/** The table of a provider that has no layout of its own. */
final class ElementTable implements Table {
  final Element[] elements;

  ElementTable(Element[] elements) {
    this.elements = elements;
  }

  public int size() {
    return elements.length;
  }
}
