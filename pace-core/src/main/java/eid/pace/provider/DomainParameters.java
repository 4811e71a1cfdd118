package eid.pace.provider;

import eid.pace.internal.util.Bytes;

/**
 * An immutable description of a group of prime order: an elliptic curve y^2 = x^3 + ax + b over a
 * prime field, or a subgroup of the integers modulo a prime. Numbers are unsigned and big-endian,
 * and every array is copied on its way in and out.
 */
public final class DomainParameters {
  private static final int NO_ID = -1;
  private static final int LAST_ID = 18;
  private static final int MIN_ORDER_BYTES = 16;
  private static final int MAX_CURVE_BYTES = 80;
  private static final int MAX_MODULAR_BYTES = 512;
  private static final byte UNCOMPRESSED = 4;

  private static final DomainParameters[] STANDARDIZED = new DomainParameters[LAST_ID + 1];
  private static final DomainParameters[] TWISTS = new DomainParameters[LAST_ID + 1];

  private final int id;
  private final String name;
  private final byte[] prime;
  private final byte[] order;
  private final byte[] a;
  private final byte[] b;
  private final byte[] generator;

  /** A modular group has no a, b and gy. */
  private DomainParameters(
      int id,
      String name,
      byte[] p,
      byte[] a,
      byte[] b,
      byte[] gx,
      byte[] gy,
      byte[] order,
      boolean curve) {
    this.id = id;
    this.prime = odd("The prime", p, curve ? MAX_CURVE_BYTES : MAX_MODULAR_BYTES);
    // Hasse's bound lets the order of a curve exceed p.
    this.order = odd("The order", order, curve ? prime.length + 1 : prime.length);
    this.name =
        name != null ? name : (curve ? "custom-EC-" : "custom-MODP-") + Bytes.bitLength(prime);
    if (curve) {
      this.a = residue("The coefficient a", a);
      this.b = residue("The coefficient b", b);
      byte[] point = Bytes.concat(residue("The generator", gx), residue("The generator", gy));
      this.generator = Bytes.concat(new byte[] {UNCOMPRESSED}, point);
    } else {
      this.a = null;
      this.b = null;
      this.generator = residue("The generator", gx);
    }
  }

  /** Whether ICAO Doc 9303 part 11, 9.5.1 assigns this id: 0 to 2, and 8 to 18. */
  public static boolean isStandardized(int id) {
    return (id >= 0 && id <= 2) || (id >= 8 && id <= LAST_ID);
  }

  /**
   * The group with this standardized id.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static synchronized DomainParameters standardized(int id) {
    if (!isStandardized(id) || STANDARDIZED[id] == null) {
      String[] text = StandardGroups.standardized(id);
      byte[][] n = numbers(text);
      STANDARDIZED[id] =
          n.length == 3
              ? new DomainParameters(id, text[0], n[0], null, null, n[1], null, n[2], false)
              : new DomainParameters(id, text[0], n[0], n[1], n[2], n[3], n[4], n[5], true);
    }
    return STANDARDIZED[id];
  }

  /**
   * The t1 twin (RFC 5639) of the Brainpool curve with this id. The twin itself has no id.
   *
   * @throws IllegalArgumentException unless the id is 9, 11, 13, 14, 16 or 17
   */
  public static synchronized DomainParameters brainpoolTwist(int id) {
    if (!isStandardized(id) || TWISTS[id] == null) {
      String[] text = LessUsedGroups.twist(id);
      byte[][] n = numbers(text);
      DomainParameters twin = standardized(id);
      TWISTS[id] =
          new DomainParameters(
              NO_ID, text[0], twin.prime, n[0], n[1], n[2], n[3], twin.order, true);
    }
    return TWISTS[id];
  }

  /**
   * A curve of the caller's own, with p of 16 to 80 bytes. The caller vouches that p and the order
   * are prime and that the cofactor is 1: never pass on what a card has sent.
   *
   * @throws IllegalArgumentException if a number is missing or out of range
   */
  public static DomainParameters ellipticCurve(
      byte[] p, byte[] a, byte[] b, byte[] gx, byte[] gy, byte[] order) {
    return new DomainParameters(NO_ID, null, p, a, b, gx, gy, order, true);
  }

  /**
   * A Diffie-Hellman group of the caller's own, with p of at most 512 bytes and an order of at
   * least 16. The caller vouches that both are prime: never pass on what a card has sent.
   *
   * @throws IllegalArgumentException if a number is missing or out of range
   */
  public static DomainParameters modular(byte[] p, byte[] g, byte[] order) {
    return new DomainParameters(NO_ID, null, p, null, null, g, null, order, false);
  }

  /** True for a curve, false for a modular group. */
  public boolean isEllipticCurve() {
    return a != null;
  }

  /** The standardized id, or -1 if these parameters were not obtained by one. */
  public int id() {
    return id;
  }

  /** A name for people, such as "brainpoolP256r1", "P-256" or "MODP-2048-256". */
  public String name() {
    return name;
  }

  /** The field's prime, without leading zeros. Its length is the field width. */
  public byte[] prime() {
    return Bytes.copy(prime);
  }

  /** The generator's order, without leading zeros. */
  public byte[] order() {
    return Bytes.copy(order);
  }

  /** The number of bits in the order. */
  public int orderBits() {
    return Bytes.bitLength(order);
  }

  /** The curve's coefficient a at field width, or null for a modular group. */
  public byte[] a() {
    return Bytes.copy(a);
  }

  /** The curve's coefficient b at field width, or null for a modular group. */
  public byte[] b() {
    return Bytes.copy(b);
  }

  /** The generator: 04 || x || y, or g, with each number at field width. */
  public byte[] generator() {
    return Bytes.copy(generator);
  }

  /**
   * Whether these bytes have the generator's length and form, with each number below p. That does
   * not make them an element of the group. The time taken does not depend on the numbers.
   */
  public boolean isWellFormed(byte[] encoding) {
    if (encoding.length != generator.length) {
      return false;
    }
    if (!isEllipticCurve()) {
      return isBelowPrime(encoding, 0);
    }
    return encoding[0] == UNCOMPRESSED
        && isBelowPrime(encoding, 1)
        && isBelowPrime(encoding, 1 + prime.length);
  }

  /** Equal numbers make equal parameters, whatever their id and name. */
  public boolean equals(Object other) {
    if (other == this) {
      return true;
    }
    if (!(other instanceof DomainParameters)) {
      return false;
    }
    DomainParameters that = (DomainParameters) other;
    // Equal primes and generators of equal length imply the same kind of group.
    return Bytes.equal(prime, that.prime)
        && Bytes.equal(generator, that.generator)
        && Bytes.equal(order, that.order)
        && (a == null || (Bytes.equal(a, that.a) && Bytes.equal(b, that.b)));
  }

  public int hashCode() {
    int hash = 0;
    for (int i = 0; i < generator.length; i++) {
      hash = 31 * hash + generator[i];
    }
    return hash;
  }

  public String toString() {
    return name;
  }

  private boolean isBelowPrime(byte[] bytes, int offset) {
    int borrow = 0;
    for (int i = prime.length - 1; i >= 0; i--) {
      borrow = ((bytes[offset + i] & 0xFF) - (prime[i] & 0xFF) + borrow) >> 8;
    }
    return borrow != 0;
  }

  private byte[] residue(String what, byte[] number) {
    byte[] shortest = shortest(what, number);
    if (shortest.length <= prime.length) {
      byte[] padded = Bytes.leftPad(shortest, prime.length);
      if (isBelowPrime(padded, 0)) {
        return padded;
      }
    }
    throw new IllegalArgumentException(what + " is not below the prime");
  }

  private static byte[] odd(String what, byte[] number, int maxBytes) {
    byte[] shortest = shortest(what, number);
    if (shortest.length < MIN_ORDER_BYTES || shortest.length > maxBytes) {
      throw new IllegalArgumentException(
          what
              + " must have "
              + MIN_ORDER_BYTES
              + " to "
              + maxBytes
              + " bytes, not "
              + shortest.length);
    }
    if ((shortest[shortest.length - 1] & 1) == 0) {
      throw new IllegalArgumentException(what + " is even");
    }
    return shortest;
  }

  private static byte[] shortest(String what, byte[] number) {
    if (number == null || number.length == 0) {
      throw new IllegalArgumentException(what + " is missing");
    }
    return Bytes.withoutLeadingZeros(number);
  }

  private static byte[][] numbers(String[] nameAndNumbers) {
    byte[][] numbers = new byte[nameAndNumbers.length - 1][];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Bytes.fromHex(nameAndNumbers[i + 1]);
    }
    return numbers;
  }
}
