package eid.pace.sim;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.SecretKey;

/** Protects a command that has neither data nor Le, which JMRTD pads twice. */
final class HeaderOnly {
  private HeaderOnly() {}

  static String protect(String header, SecretKey macKey, long counter) {
    boolean aes = macKey.getAlgorithm().equals("AES");
    int block = aes ? 16 : 8;
    String protectedHeader = "0C" + header.substring(2);
    ByteBuffer input = ByteBuffer.allocate(2 * block).position(block - Long.BYTES);
    input.putLong(counter).put(Jmrtd.HEX.parseHex(protectedHeader + "80"));
    try {
      Mac mac = Mac.getInstance(aes ? "AESCMAC" : "ISO9797Alg3Mac");
      mac.init(macKey);
      return protectedHeader
          + "0A8E08"
          + Jmrtd.HEX.formatHex(mac.doFinal(input.array()), 0, 8)
          + "00";
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
