package eid.pace.document.internal.lds;

import eid.pace.document.internal.pki.Ber;
import eid.pace.internal.iso7816.BadDataException;
import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.util.BigIntegers;
import org.jspecify.annotations.Nullable;

/** A ChipAuthenticationPublicKeyInfo (TR-03110 part 3, A.1.1.2). */
final class ChipKey {
  final boolean ellipticCurve;
  final @Nullable BigInteger id;
  final byte[] algorithm;
  final byte[] value;

  ChipKey(boolean ellipticCurve, Ber keyInfo, @Nullable BigInteger id) throws BadDataException {
    this.ellipticCurve = ellipticCurve;
    this.id = id;
    algorithm = keyInfo.child(0).encoded();
    byte[] bits = SubjectPublicKeyInfo.getInstance(keyInfo.decode()).getPublicKeyData().getOctets();
    value =
        ellipticCurve
            ? bits
            : BigIntegers.asUnsignedByteArray(
                ASN1Integer.getInstance(Ber.decode(bits)).getPositiveValue());
  }
}
