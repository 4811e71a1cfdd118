package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;
import javacard.security.DHPrivateKey;
import javacard.security.KeyAgreement;
import javacard.security.KeyBuilder;

/** A subgroup of prime order in the integers modulo a prime. */
final class ModularGroup extends Group {
  private final DHPrivateKey key;
  private final KeyAgreement exponentiation =
      KeyAgreement.getInstance(KeyAgreement.ALG_DH_PLAIN, false);

  ModularGroup(Personalization issuer, short row, Coprocessor coprocessor) {
    super(issuer, row, coprocessor);
    key = (DHPrivateKey) KeyBuilder.buildKey(KeyBuilder.TYPE_DH_PRIVATE, primeBits(), false);
    key.setP(prime, (short) 0, fieldLength());
    key.setG(generator, (short) 0, fieldLength());
    // Given q, the key agreement checks that 1 < y < p - 1 and y^q = 1.
    key.setQ(order, (short) 0, scalarLength());
  }

  @Override
  short secretOffset() {
    return 0;
  }

  @Override
  short compress(byte[] element, Symmetric crypto, byte[] out) {
    short zeros = Memory.leadingZeros(element, fieldLength());
    return crypto.sha1().doFinal(element, zeros, (short) (fieldLength() - zeros), out, (short) 0);
  }

  @Override
  void decode(byte[] buffer, short offset, short length, byte[] element) {
    // BSI TR-03110-3, D.2.1.1 forbids leading zeros.
    Status.require(length > 0 && length <= fieldLength() && buffer[offset] != 0, Status.WRONG_DATA);
    Memory.widen(buffer, offset, length, element, fieldLength());
  }

  @Override
  short encode(short tag, byte[] element, byte[] out, short at) {
    return TlvWriter.putNumber(tag, element, fieldLength(), out, at);
  }

  @Override
  short encodeForToken(byte[] element, byte[] mappedGenerator, byte[] out, short at) {
    short end = at;
    if (mappedGenerator != null) {
      end = TlvWriter.put((short) 0x81, prime, out, end);
      end = TlvWriter.put((short) 0x82, order, out, end);
      end = encode((short) 0x83, mappedGenerator, out, end);
    }
    return encode((short) 0x84, element, out, end);
  }

  @Override
  void multiply(byte[] scalar, byte[] element, byte[] out) {
    key.setX(scalar, (short) 0, scalarLength());
    short length = 0;
    try {
      exponentiation.init(key);
      length = exponentiation.generateSecret(element, (short) 0, fieldLength(), out, (short) 0);
    } catch (RuntimeException outsideTheGroup) {
      // Platforms differ in what they throw.
      ISOException.throwIt(Status.WRONG_DATA);
    }
    Memory.widen(out, (short) 0, length, out, fieldLength());
  }

  @Override
  void mapGeneric(byte[] nonce, byte[] shared, byte[] out) {
    multiply(nonce, generator, out);
    coprocessor.multiply(out, shared, prime, out);
  }

  @Override
  void mapIntegrated(byte[] random, short length, byte[] out) {
    coprocessor.encodeInSubgroup(random, length, prime, order, out);
  }

  @Override
  void wipe() {
    // clearKey() would take the domain parameters too.
    key.setX(order, (short) 0, scalarLength());
  }
}
