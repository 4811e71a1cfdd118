package eid.pace.sim.internal.applet;

import javacard.framework.ISOException;
import javacard.framework.Util;
import javacard.security.ECPrivateKey;
import javacard.security.KeyAgreement;
import javacard.security.KeyBuilder;

/** The points of an elliptic curve of prime order, in uncompressed form. */
final class CurveGroup extends Group {
  private static final byte UNCOMPRESSED = 4;

  private final byte[] coefficientA;
  private final byte[] coefficientB;
  private final ECPrivateKey key;
  private final short keyWidth;
  private final byte[] padded = Memory.bytes(MAX_SCALAR);
  private final KeyAgreement multiplication =
      KeyAgreement.getInstance(KeyAgreement.ALG_EC_SVDP_DH_PLAIN_XY, false);
  private final KeyAgreement mapping = KeyAgreement.getInstance(KeyAgreement.ALG_EC_PACE_GM, false);

  CurveGroup(Personalization issuer, short row, Coprocessor coprocessor) {
    super(issuer, row, coprocessor);
    coefficientA = Memory.load(issuer, Personalization.GROUPS, row, (short) 4);
    coefficientB = Memory.load(issuer, Personalization.GROUPS, row, (short) 5);
    short bits = keyBits(fieldLength() > scalarLength() ? fieldLength() : scalarLength());
    keyWidth = (short) ((short) (bits + 7) / 8);
    key = (ECPrivateKey) KeyBuilder.buildKey(KeyBuilder.TYPE_EC_FP_PRIVATE, bits, false);
    key.setFieldFP(pad(prime, fieldLength()), (short) 0, keyWidth);
    key.setA(pad(coefficientA, fieldLength()), (short) 0, keyWidth);
    key.setB(pad(coefficientB, fieldLength()), (short) 0, keyWidth);
    key.setR(pad(order, scalarLength()), (short) 0, keyWidth);
    key.setG(generator, (short) 0, elementLength());
    key.setK((short) 1);
  }

  /** Key objects come in few sizes, so a curve takes the next one up and pads its values. */
  private static short keyBits(short bytes) {
    if (bytes <= 32) {
      return KeyBuilder.LENGTH_EC_FP_256;
    }
    return bytes <= 48 ? KeyBuilder.LENGTH_EC_FP_384 : KeyBuilder.LENGTH_EC_FP_521;
  }

  @Override
  short secretOffset() {
    return 1;
  }

  @Override
  short compress(byte[] element, Symmetric crypto, byte[] out) {
    return Util.arrayCopyNonAtomic(element, (short) 1, out, (short) 0, fieldLength());
  }

  @Override
  void decode(byte[] buffer, short offset, short length, byte[] element) {
    Status.require(length == elementLength() && buffer[offset] == UNCOMPRESSED, Status.WRONG_DATA);
    Util.arrayCopyNonAtomic(buffer, offset, element, (short) 0, length);
  }

  @Override
  short encode(short tag, byte[] element, byte[] out, short at) {
    return TlvWriter.put(tag, element, (short) 0, elementLength(), out, at);
  }

  @Override
  short encodeForToken(byte[] element, byte[] mappedGenerator, byte[] out, short at) {
    if (mappedGenerator == null) {
      return encode((short) 0x86, element, out, at);
    }
    short end = TlvWriter.putNumber((short) 0x81, prime, fieldLength(), out, at);
    end = TlvWriter.putNumber((short) 0x82, coefficientA, fieldLength(), out, end);
    end = TlvWriter.putNumber((short) 0x83, coefficientB, fieldLength(), out, end);
    end = encode((short) 0x84, mappedGenerator, out, end);
    end = TlvWriter.put((short) 0x85, order, out, end);
    end = encode((short) 0x86, element, out, end);
    out[end] = (byte) key.getK();
    return TlvWriter.wrap((short) 0x87, out, end, (short) (end + 1));
  }

  @Override
  void multiply(byte[] scalar, byte[] element, byte[] out) {
    agree(multiplication, scalar, element, out);
  }

  @Override
  void mapGeneric(byte[] nonce, byte[] shared, byte[] out) {
    agree(mapping, nonce, shared, out);
  }

  @Override
  void mapIntegrated(byte[] random, short length, byte[] out) {
    coprocessor.encodePoint(random, length, prime, coefficientA, coefficientB, out);
  }

  @Override
  void wipe() {
    // clearKey() would take the domain parameters too.
    Memory.wipe(padded);
    key.setS(padded, (short) 0, keyWidth);
  }

  private void agree(KeyAgreement agreement, byte[] scalar, byte[] element, byte[] out) {
    key.setS(pad(scalar, scalarLength()), (short) 0, keyWidth);
    short length = 0;
    try {
      agreement.init(key);
      length = agreement.generateSecret(element, (short) 0, elementLength(), out, (short) 0);
    } catch (RuntimeException offTheCurve) {
      // Platforms differ in what they throw.
      ISOException.throwIt(Status.WRONG_DATA);
    }
    // The point at infinity has a shorter encoding.
    Status.require(length == elementLength(), Status.WRONG_DATA);
  }

  private byte[] pad(byte[] number, short length) {
    Memory.widen(number, (short) 0, length, padded, keyWidth);
    return padded;
  }
}
