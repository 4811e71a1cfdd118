package eid.pace.internal.agreement;

import eid.pace.internal.field.Field;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/**
 * Turns pseudo-random bytes into a generator, in constant time: ICAO Doc 9303 part 11, 4.4.3.3.2
 * and appendix B. It is thread-safe.
 */
final class IntegratedMapping {
  private static final byte UNCOMPRESSED = 4;

  private final DomainParameters parameters;
  private final Field sharedField;

  /** (p - 1) / q, or p - 1 - (p + 1) / 4 on a curve, or null if the curve has no encoding. */
  private final byte[] exponent;

  IntegratedMapping(DomainParameters parameters) {
    this.parameters = parameters;
    byte[] prime = parameters.prime();
    if (parameters.isEllipticCurve()) {
      sharedField = Field.ofCurve(prime);
      exponent = (prime[prime.length - 1] & 3) == 3 ? rootExponent(prime) : null;
    } else {
      sharedField = Field.of(prime);
      // q divides p - 1, so rounding p / q down gives the cofactor.
      exponent = quotient(prime, parameters.order());
    }
  }

  /** The encoding of the new generator, which is as secret as the nonce. */
  byte[] map(byte[] prfOutput) throws BadKeyException {
    if (exponent == null) {
      throw new BadKeyException("cannot be mapped: Integrated Mapping needs p = 3 mod 4");
    }
    Field field = sharedField.fork();
    long[] u = field.newNumber();
    field.reduce(u, prfOutput);
    try {
      return parameters.isEllipticCurve() ? toPoint(field, u) : toSubgroup(field, u);
    } finally {
      Field.clear(u);
    }
  }

  private byte[] toSubgroup(Field field, long[] u) throws BadKeyException {
    if (field.zeroMask(u) != 0) {
      throw new BadKeyException("maps to zero");
    }
    field.pow(u, u, exponent);
    byte[] encoding = new byte[field.byteLength];
    field.encode(encoding, 0, u);
    return encoding;
  }

  private byte[] toPoint(Field field, long[] u) throws BadKeyException {
    long[][] scratch = new long[9][field.limbs];
    long[] one = scratch[0];
    long[] a = scratch[1];
    long[] b = scratch[2];
    long[] alpha = scratch[3];
    long[] x = scratch[4];
    long[] y = scratch[5];
    long[] h = scratch[6];
    long[] root = scratch[7];
    long[] t = scratch[8];
    field.setOne(one);
    field.decode(a, parameters.a(), 0);
    field.decode(b, parameters.b(), 0);

    // alpha = -u^2, and x = -b(1 + alpha + alpha^2) / a(alpha + alpha^2).
    field.sqr(alpha, u);
    field.addMultiple(alpha, alpha, -2, alpha);
    field.sqr(t, alpha);
    field.addMultiple(t, t, 1, alpha);
    field.addMultiple(x, t, 1, one);
    field.mul(x, x, b);
    field.mul(t, t, a);
    boolean undefined = field.zeroMask(t) != 0;
    field.invert(t, t);
    field.mul(x, x, t);
    field.addMultiple(x, x, -2, x);

    // h = x^3 + ax + b, whose square root is root * h if root^2 * h = 1.
    field.sqr(h, x);
    field.addMultiple(h, h, 1, a);
    field.mul(h, h, x);
    field.addMultiple(h, h, 1, b);
    field.pow(root, h, exponent);
    field.mul(y, root, h);
    field.mul(t, root, y);
    field.sub(t, t, one);
    long notSquare = ~field.zeroMask(t);

    // If it is not, the point is (alpha * x, u^3 * y).
    field.mul(t, alpha, x);
    field.select(x, t, notSquare);
    field.sqr(t, u);
    field.mul(t, t, u);
    field.mul(t, t, y);
    field.select(y, t, notSquare);

    byte[] encoding = new byte[1 + 2 * field.byteLength];
    encoding[0] = UNCOMPRESSED;
    field.encode(encoding, 1, x);
    field.encode(encoding, 1 + field.byteLength, y);
    for (int i = 0; i < scratch.length; i++) {
      Field.clear(scratch[i]);
    }
    if (undefined) {
      throw new BadKeyException("maps to no point");
    }
    return encoding;
  }

  /** For p = 4k + 3 the exponent is 3k + 1. */
  private static byte[] rootExponent(byte[] prime) {
    byte[] exponent = new byte[prime.length];
    int sum = 1;
    for (int i = prime.length - 1; i >= 0; i--) {
      int above = i == 0 ? 0 : prime[i - 1];
      sum += 3 * (((above << 6) | ((prime[i] & 0xFF) >> 2)) & 0xFF);
      exponent[i] = (byte) sum;
      sum >>= 8;
    }
    return exponent;
  }

  /** Long division of public numbers, bit by bit. */
  private static byte[] quotient(byte[] dividend, byte[] divisor) {
    byte[] quotient = new byte[dividend.length];
    byte[] subtrahend = Bytes.leftPad(divisor, divisor.length + 1);
    byte[] rest = new byte[subtrahend.length];
    byte[] reduced = new byte[subtrahend.length];
    for (int bit = 0; bit < 8 * dividend.length; bit++) {
      int carry = (dividend[bit >> 3] >> (7 - (bit & 7))) & 1;
      int borrow = 0;
      for (int i = rest.length - 1; i >= 0; i--) {
        carry |= (rest[i] & 0xFF) << 1;
        rest[i] = (byte) carry;
        borrow += (carry & 0xFF) - (subtrahend[i] & 0xFF);
        reduced[i] = (byte) borrow;
        carry >>= 8;
        borrow >>= 8;
      }
      if (borrow == 0) {
        System.arraycopy(reduced, 0, rest, 0, rest.length);
        quotient[bit >> 3] |= (byte) (0x80 >> (bit & 7));
      }
    }
    return Bytes.withoutLeadingZeros(quotient);
  }
}
