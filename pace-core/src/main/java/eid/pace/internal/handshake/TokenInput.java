package eid.pace.internal.handshake;

import eid.pace.internal.iso7816.Tlv;
import eid.pace.internal.iso7816.TlvWriter;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** The public key data object that a token is the MAC of (BSI TR-03110 part 3, D.3). */
final class TokenInput {
  private static final int PUBLIC_KEY = 0x7F49;

  private final int keyTag;
  private byte[] beforeKey;
  private byte[] afterKey = Bytes.EMPTY;

  /** PACE version 2: the OID and the key alone. */
  TokenInput(byte[] oid, boolean curve) {
    keyTag = curve ? 0x86 : 0x84;
    beforeKey = TlvWriter.encode(Tlv.OID, oid);
  }

  /** PACE version 1 puts the ephemeral domain parameters around the key. */
  void includeParameters(DomainParameters group, byte[] mappedGenerator) {
    addNumber(0x81, group.prime());
    if (group.isEllipticCurve()) {
      addNumber(0x82, group.a());
      addNumber(0x83, group.b());
      beforeKey = TlvWriter.append(beforeKey, 0x84, mappedGenerator);
      addNumber(0x85, group.order());
      afterKey = TlvWriter.encode(0x87, new byte[] {1});
    } else {
      addNumber(0x82, group.order());
      addNumber(0x83, mappedGenerator);
    }
  }

  byte[] over(byte[] key) {
    return TlvWriter.encode(
        PUBLIC_KEY, Bytes.concat(TlvWriter.append(beforeKey, keyTag, key), afterKey));
  }

  private void addNumber(int tag, byte[] number) {
    beforeKey = TlvWriter.append(beforeKey, tag, Bytes.withoutLeadingZeros(number));
  }
}
