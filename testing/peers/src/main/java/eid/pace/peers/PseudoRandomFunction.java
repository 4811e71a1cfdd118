package eid.pace.peers;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import org.bouncycastle.util.encoders.Hex;

/** R(s, t) of Integrated Mapping before its reduction (ICAO 9303-11, 4.4.3.3.2). */
final class PseudoRandomFunction {
  private static final String C0_128 = "A668892A7C41E3CA739F40B057D85904";
  private static final String C1_128 = "A4E136AC725F738B01C1F60217C188AD";
  private static final String C0_256 =
      "D463D65234124EF7897054986DCA0A174E28DF758CBAA03F240616414D5A1676";
  private static final String C1_256 =
      "54BD7255F0AAF831BEC3423FCF39D69B6CBF066677D0FAAE5AADD99DF8E53517";

  private PseudoRandomFunction() {}

  static byte[] output(Symmetric cipher, byte[] s, byte[] t, BigInteger p) {
    boolean wide = cipher.nonceLength() == 32;
    byte[] c0 = Hex.decode(wide ? C0_256 : C0_128);
    byte[] c1 = Hex.decode(wide ? C1_256 : C1_128);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] key = Arrays.copyOf(cipher.encrypt(t, s), cipher.keyLength);
    while (out.size() * 8 < p.bitLength() + 64) {
      out.writeBytes(cipher.encrypt(key, c1));
      key = Arrays.copyOf(cipher.encrypt(key, c0), cipher.keyLength);
    }
    return out.toByteArray();
  }
}
