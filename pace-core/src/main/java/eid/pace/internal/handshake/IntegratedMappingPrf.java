package eid.pace.internal.handshake;

import eid.pace.internal.iso7816.BadDataException;
import eid.pace.internal.symmetric.Cbc;
import eid.pace.internal.symmetric.CipherSuite;
import eid.pace.internal.util.Bytes;
import eid.pace.provider.BlockCipher;

/** The pseudo-random function R(s, t) of ICAO Doc 9303 part 11, 4.4.3.3.2, before its reduction. */
public final class IntegratedMappingPrf {
  private static final String C0_128 = "A668892A7C41E3CA739F40B057D85904";
  private static final String C1_128 = "A4E136AC725F738B01C1F60217C188AD";
  private static final String C0_256 =
      "D463D65234124EF7897054986DCA0A174E28DF758CBAA03F240616414D5A1676";
  private static final String C1_256 =
      "54BD7255F0AAF831BEC3423FCF39D69B6CBF066677D0FAAE5AADD99DF8E53517";

  /** The output exceeds the prime by this many bits, so that reducing it leaves no bias. */
  private static final int SURPLUS_BITS = 64;

  private IntegratedMappingPrf() {}

  /** {@code t} is a key of the suite's cipher, and no longer than {@code s}. */
  public static byte[] expand(CipherSuite suite, byte[] s, byte[] t, byte[] prime) {
    byte[] c0 = Bytes.fromHex(s.length == 16 ? C0_128 : C0_256);
    byte[] c1 = Bytes.fromHex(s.length == 16 ? C1_128 : C1_256);
    byte[] zeroIv = new byte[suite.blockSize()];
    int bitsPerRound = 8 * s.length;
    int rounds = (Bytes.bitLength(prime) + SURPLUS_BITS + bitsPerRound - 1) / bitsPerRound;
    byte[] output = new byte[rounds * s.length];

    BlockCipher cipher = suite.cipher(t);
    for (int round = 0; round < rounds; round++) {
      byte[] next = Cbc.encrypt(cipher, zeroIv, round == 0 ? s : c0);
      byte[] key = Bytes.slice(next, 0, t.length);
      cipher.wipe();
      cipher = suite.cipher(key);
      byte[] part = Cbc.encrypt(cipher, zeroIv, c1);
      System.arraycopy(part, 0, output, round * s.length, s.length);
      Bytes.wipe(next);
      Bytes.wipe(key);
      Bytes.wipe(part);
    }
    cipher.wipe();
    return output;
  }

  /** The standard has constants for these two lengths alone. */
  static void checkNonce(byte[] s) throws BadDataException {
    if (s.length != 16 && s.length != 32) {
      throw new BadDataException(
          "the nonce has " + s.length + " bytes, and Integrated Mapping takes 16 or 32");
    }
  }
}
