package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.document.internal.pki.VerificationKey;
import eid.pace.internal.iso7816.BadDataException;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** DG15: the key with which the chip signs a challenge. Immutable. */
public final class ActiveAuthenticationKey {
  private static final int TAG = 0x6F;

  /** A SEQUENCE of up to 3 header bytes, and two INTEGERs of 2 header bytes and a sign byte. */
  private static final int DER_OVERHEAD = 9;

  private final VerificationKey key;

  private ActiveAuthenticationKey(VerificationKey key) {
    this.key = key;
  }

  public static ActiveAuthenticationKey parse(byte[] dg15) throws BadDataException {
    ASN1Primitive info = SecurityObject.bounded(dg15).expect(TAG).child(0).decode();
    VerificationKey key;
    try {
      key = VerificationKey.of(SubjectPublicKeyInfo.getInstance(info));
    } catch (RuntimeException e) {
      throw Ber.malformed(e);
    }
    if (!key.isRsa() && !key.isEllipticCurve()) {
      throw new BadDataException("its key is neither for RSA nor for ECDSA");
    }
    return new ActiveAuthenticationKey(key);
  }

  public VerificationKey key() {
    return key;
  }

  /** The most bytes that the chip's signature can have. */
  public int signatureLength() {
    int bytes = (key.bits() + 7) / 8;
    return key.isRsa() ? bytes : 2 * bytes + DER_OVERHEAD;
  }
}
