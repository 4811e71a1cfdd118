package eid.pace.tests;

import eid.pace.PaceException;
import eid.pace.PaceTerminal;
import eid.pace.Password;
import eid.pace.SecureChannel;
import eid.pace.peers.Domain;
import eid.pace.peers.Mapping;
import eid.pace.peers.Suite;
import eid.pace.peers.Symmetric;
import eid.pace.sim.Quirk;
import eid.pace.sim.SimulatedCard;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.bouncycastle.util.BigIntegers;

final class Fixtures {
  static final int DG1 = 0x0101;
  static final int DG2 = 0x0102;
  static final byte[] EMRTD = hex("A0000002471001");
  static final Password CAN = Password.can("123456");
  static final Suite USUAL_SUITE = Suite.of(Mapping.GM, Domain.BRAINPOOL_P256R1, Symmetric.AES128);

  private Fixtures() {}

  static PaceTerminal terminal() {
    return terminal(1);
  }

  static PaceTerminal terminal(long seed) {
    return new PaceTerminal(new Random(seed)::nextBytes);
  }

  static SimulatedCard card(Quirk... quirks) {
    SimulatedCard.Builder builder = SimulatedCard.builder().seed(1);
    Arrays.stream(quirks).forEach(builder::quirk);
    return builder.build();
  }

  static Password pin(String digits) {
    return Password.pin(digits.toCharArray());
  }

  static Password puk(String digits) {
    return Password.puk(digits.toCharArray());
  }

  static byte[] readDg1(SecureChannel channel) throws PaceException {
    channel.selectApplication(EMRTD);
    return channel.readFile(DG1);
  }

  static byte[] hex(String hex) {
    return HexFormat.of().parseHex(hex);
  }

  static String hex(byte[] bytes) {
    return HexFormat.of().withUpperCase().formatHex(bytes);
  }

  static byte[] concat(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  static byte[] tlv(int tag, byte[]... parts) {
    byte[] value = concat(parts);
    byte[] length = BigIntegers.asUnsignedByteArray(BigInteger.valueOf(value.length));
    byte[] lengthPrefix =
        value.length < 0x80 ? new byte[0] : new byte[] {(byte) (0x80 + length.length)};
    return concat(new byte[] {(byte) tag}, lengthPrefix, length, value);
  }

  static byte[] randomBytes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  /** A well-formed file with this many random bytes inside. */
  static byte[] file(int valueLength) {
    return tlv(0x75, randomBytes(valueLength));
  }
}
