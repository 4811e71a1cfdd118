package eid.pace.peers;

import java.math.BigInteger;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.util.BigIntegers;

/** A group of prime order, written additively, so that one protocol serves ECDH and DH. */
abstract class Group {
  private static final Map<Domain, Group> GROUPS = new ConcurrentHashMap<>();

  /** A point, or a number modulo p. */
  interface Element {
    Element plus(Element other);

    Element times(BigInteger scalar);

    /** As a public key: a point at field width, a number without leading zeros. */
    byte[] encode();

    /** As a shared secret: the x-coordinate or the number, at field width. */
    byte[] secret();
  }

  /** One instance for each domain, since Bouncy Castle keeps its comb table in the generator. */
  static Group of(Domain domain) {
    if (!GROUPS.containsKey(domain)) {
      GROUPS.putIfAbsent(domain, domain.isCurve() ? new CurveGroup(domain) : new ModpGroup(domain));
    }
    return GROUPS.get(domain);
  }

  abstract BigInteger prime();

  abstract BigInteger order();

  abstract Element timesGenerator(BigInteger scalar);

  /** Throws IllegalArgumentException unless the key is in the group and not the identity. */
  abstract Element decode(byte[] publicKey);

  /** The data objects that follow the OID in the input of a token. */
  abstract byte[] tokenObjects(int version, Element generator, Element publicKey);

  /** The AlgorithmIdentifier that spells the parameters out. */
  abstract byte[] explicitParameters();

  /** The second half of Integrated Mapping: from a field element to a generator. */
  abstract Element mapToGroup(BigInteger fieldElement);

  final byte[] tokenInput(Suite suite, Element generator, Element publicKey) {
    return Tlv.encode(
        0x7F49, Tlv.encode(0x06, suite.oid()), tokenObjects(suite.version(), generator, publicKey));
  }

  final BigInteger randomScalar(Random random) {
    BigInteger scalar;
    do {
      scalar = new BigInteger(order().bitLength(), random);
    } while (scalar.signum() == 0 || scalar.compareTo(order()) >= 0);
    return scalar;
  }

  final byte[] encodeScalar(BigInteger scalar) {
    return BigIntegers.asUnsignedByteArray(BigIntegers.getUnsignedByteLength(order()), scalar);
  }

  final byte[] encodeFieldElement(BigInteger value) {
    return BigIntegers.asUnsignedByteArray(BigIntegers.getUnsignedByteLength(prime()), value);
  }

  static byte[] derInteger(BigInteger value) {
    return Tlv.encode(0x02, value.toByteArray());
  }
}
