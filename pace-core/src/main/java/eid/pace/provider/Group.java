package eid.pace.provider;

import eid.pace.internal.util.Bytes;

/**
 * The arithmetic of one group of prime order, right for all operands: equal ones, opposite ones and
 * the identity. It is written additively, so in a modular group {@code add} multiplies and {@code
 * twice} squares. A group serves one thread at a time.
 *
 * <p>An operation writes to its first argument, which may also be an operand, and changes nothing
 * else. Other threads may be reading the same operands.
 *
 * <p>A provider implements the seven abstract methods. The others are built on those, and are there
 * to be overridden with something faster. A decorator forwards what it wants to see as one step,
 * and inherits what it wants to see in parts; it forwards all of {@link #newTable}, {@link #lookup}
 * and {@link #wipe(Table)}, or inherits those and {@link #oddMultiples} too.
 */
public abstract class Group {
  private final DomainParameters parameters;

  /** A group with these parameters. */
  protected Group(DomainParameters parameters) {
    this.parameters = parameters;
  }

  /** The parameters that this group was made for. */
  public final DomainParameters parameters() {
    return parameters;
  }

  /** A new element, the identity. */
  public abstract Element newElement();

  /**
   * A new element from bytes that nobody vouches for, or null unless they are {@linkplain
   * DomainParameters#isWellFormed well formed}, in the group, and not the identity. For a modular
   * group, that includes the test y^q = 1.
   */
  public abstract Element decode(byte[] encoding);

  /** 04 || x || y, or the residue, at field width. The point at infinity is the one byte 00. */
  public abstract byte[] encode(Element a);

  /** Whether a is the point at infinity, or the residue 1. */
  public abstract boolean isIdentity(Element a);

  /** r = a. */
  public abstract void copy(Element r, Element a);

  /** r = a + b. */
  public abstract void add(Element r, Element a, Element b);

  /** r = -a. Next to free on a curve; an inversion in a modular group. */
  public abstract void negate(Element r, Element a);

  /** r = a - b. */
  public void subtract(Element r, Element a, Element b) {
    Element negated = newElement();
    negate(negated, b);
    add(r, a, negated);
    wipe(negated);
  }

  /** r = 2a. */
  public void twice(Element r, Element a) {
    add(r, a, a);
  }

  /** r = 3a. */
  public void triple(Element r, Element a) {
    Element multiple = newElement();
    twice(multiple, a);
    add(r, multiple, a);
    wipe(multiple);
  }

  /** r = 5a. */
  public void quintuple(Element r, Element a) {
    Element multiple = newElement();
    twice(multiple, a);
    twice(multiple, multiple);
    add(r, multiple, a);
    wipe(multiple);
  }

  /**
   * A new element from what {@link #encode} gave, the identity included, or null if that is found
   * to be damaged. A provider may skip costly checks here, so never pass it what a card has sent.
   */
  public Element decodeTrusted(byte[] encoding) {
    Element identity = newElement();
    return Bytes.equal(encoding, encode(identity)) ? identity : decode(encoding);
  }

  /** Makes these distinct elements cheaper to add (affine, on a curve), and keeps their values. */
  public void normalize(Element[] elements) {}

  /** A table of normalized copies of these elements. */
  public Table newTable(Element[] elements) {
    Element[] copies = new Element[elements.length];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = newElement();
      copy(copies[i], elements[i]);
    }
    normalize(copies);
    return new ElementTable(copies);
  }

  /** The table a, 3a, 5a and so on, with count entries, at least one. */
  public Table oddMultiples(Element a, int count) {
    Element[] multiples = new Element[count];
    Element step = newElement();
    if (count > 1) {
      twice(step, a);
    }
    multiples[0] = a;
    for (int i = 1; i < count; i++) {
      multiples[i] = newElement();
      add(multiples[i], multiples[i - 1], step);
    }
    Table table = newTable(multiples);
    for (int i = 1; i < count; i++) {
      wipe(multiples[i]);
    }
    wipe(step);
    return table;
  }

  /**
   * r = the entry at first + index, negated if negate is -1 and as it is if negate is 0.
   *
   * <p>A constant-time provider reads all count entries from first on, and reveals neither index
   * nor, on a curve, negate. This default reveals both. To fetch an entry whose place is no secret,
   * pass that place as first, with count 1 and index 0.
   */
  public void lookup(Element r, Table table, int first, int count, int index, int negate) {
    Element entry = ((ElementTable) table).elements[first + index];
    if (negate == 0) {
      copy(r, entry);
    } else {
      negate(r, entry);
    }
  }

  /** Makes a the identity, and overwrites its old value as far as the provider can. */
  public void wipe(Element a) {
    copy(a, newElement());
  }

  /** Overwrites a table that will not be used again. */
  public void wipe(Table table) {
    Element[] elements = ((ElementTable) table).elements;
    for (int i = 0; i < elements.length; i++) {
      wipe(elements[i]);
    }
  }

  /** Overwrites whatever the group remembers of its operands. It stays usable. */
  public void wipe() {}
}
