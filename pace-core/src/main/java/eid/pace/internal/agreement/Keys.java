package eid.pace.internal.agreement;

import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.DomainParameters;

/** The forms of a public key. */
public final class Keys {
  private Keys() {}

  /** Points keep their leading zeros; DH values lose theirs (ICAO Doc 9303 part 11, 9.4.1). */
  public static byte[] onTheWire(boolean curve, byte[] key) {
    return curve ? key : Bytes.withoutLeadingZeros(key);
  }

  /** Undoes {@link #onTheWire}. A value that is too long stays so. */
  public static byte[] atFullWidth(DomainParameters group, byte[] key) {
    if (group.isEllipticCurve()) {
      return key;
    }
    byte[] number = Bytes.withoutLeadingZeros(key);
    return Bytes.leftPad(number, Math.max(number.length, group.prime().length));
  }

  /** Comp(PK) of BSI TR-03110 part 3, A.2.2.3. */
  public static byte[] compress(CipherSuite hashes, boolean curve, byte[] key) {
    return curve ? Bytes.slice(key, 1, key.length / 2) : hashes.sha1(onTheWire(false, key));
  }
}
