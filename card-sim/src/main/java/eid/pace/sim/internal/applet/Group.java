package eid.pace.sim.internal.applet;

/**
 * A group of prime order. Elements and scalars start at offset 0 and have a fixed width. Every
 * operation refuses an element from outside the group, and the neutral one, with 6A80.
 */
abstract class Group {
  static final short MAX_ELEMENT = 256;
  static final short MAX_SCALAR = 66;

  private static final short CURVE_COLUMNS = 6;

  final Coprocessor coprocessor;
  final byte[] prime;
  final byte[] order;
  final byte[] generator;

  /** The static private key for the Chip Authentication Mapping; empty if there is none. */
  final byte[] chipKey;

  Group(Personalization issuer, short row, Coprocessor coprocessor) {
    this.coprocessor = coprocessor;
    prime = Memory.load(issuer, Personalization.GROUPS, row, (short) 0);
    order = Memory.load(issuer, Personalization.GROUPS, row, (short) 1);
    generator = Memory.load(issuer, Personalization.GROUPS, row, (short) 2);
    chipKey = Memory.load(issuer, Personalization.GROUPS, row, (short) 3);
  }

  static Group[] loadAll(Personalization issuer, Coprocessor coprocessor) {
    Group[] groups = new Group[issuer.rows(Personalization.GROUPS)];
    for (short i = 0; i < (short) groups.length; i++) {
      if (issuer.columns(Personalization.GROUPS, i) == CURVE_COLUMNS) {
        groups[i] = new CurveGroup(issuer, i, coprocessor);
      } else {
        groups[i] = new ModularGroup(issuer, i, coprocessor);
      }
    }
    return groups;
  }

  final short fieldLength() {
    return (short) prime.length;
  }

  final short scalarLength() {
    return (short) order.length;
  }

  final short elementLength() {
    return (short) generator.length;
  }

  final short primeBits() {
    short bits = (short) ((short) (fieldLength() - 1) * 8);
    for (short top = (short) (prime[0] & 0xFF); top != 0; top = (short) (top >> 1)) {
      bits++;
    }
    return bits;
  }

  /** Draws a scalar from 1 to order - 1 by rejection sampling. */
  final void drawScalar(byte[] out) {
    short mask = 0;
    while (mask < (short) (order[0] & 0xFF)) {
      mask = (short) (mask + mask + 1);
    }
    short length = scalarLength();
    do {
      coprocessor.random(out, (short) 0, length);
      out[0] = (byte) (out[0] & mask);
    } while (!Memory.less(out, order, length) || Memory.leadingZeros(out, length) == length);
  }

  /** Returns where in an element the shared secret starts; it has the field's length. */
  abstract short secretOffset();

  /** Writes Comp of a public key (BSI TR-03110-3, A.2.2.3) at offset 0, and returns its length. */
  abstract short compress(byte[] element, Symmetric crypto, byte[] out);

  /** Reads a public key as it travels. Its membership is checked when it is used. */
  abstract void decode(byte[] buffer, short offset, short length, byte[] element);

  /** Writes a public key as a data object, and returns the offset after it. */
  abstract short encode(short tag, byte[] element, byte[] out, short at);

  /** Writes what follows the OID in 7F49; with a generator, the domain parameters too. */
  abstract short encodeForToken(byte[] element, byte[] mappedGenerator, byte[] out, short at);

  /** Computes scalar * element. The output may be the element. */
  abstract void multiply(byte[] scalar, byte[] element, byte[] out);

  /** Computes nonce * generator + shared. The output is neither input. */
  abstract void mapGeneric(byte[] nonce, byte[] shared, byte[] out);

  /** Maps pseudo-random bytes to an element. */
  abstract void mapIntegrated(byte[] random, short length, byte[] out);

  /** Overwrites the private key that the last operation left in the key object. */
  abstract void wipe();
}
