package eid.pace.sim;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Builds DER data objects and the byte strings inside them. */
final class Der {
  private Der() {}

  static byte[] bytes(int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }

  static byte[] hex(String digits) {
    return unsigned(new BigInteger(digits, 16), digits.length() / 2);
  }

  static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
    return out.toByteArray();
  }

  /** Returns a non-negative number in as few bytes as hold it. */
  static byte[] unsigned(BigInteger number) {
    return unsigned(number, (number.bitLength() + 7) / 8);
  }

  static byte[] unsigned(BigInteger number, int width) {
    byte[] signed = number.toByteArray();
    int length = Math.min(signed.length, width);
    byte[] out = new byte[width];
    System.arraycopy(signed, signed.length - length, out, width - length, length);
    return out;
  }

  static byte[] object(int tag, byte[]... contents) {
    byte[] value = join(contents);
    byte[] length = value.length == 0 ? bytes(0) : unsigned(BigInteger.valueOf(value.length));
    byte[] lengthPrefix = value.length < 0x80 ? bytes() : bytes(0x80 + length.length);
    return join(unsigned(BigInteger.valueOf(tag)), lengthPrefix, length, value);
  }

  static byte[] sequence(byte[]... members) {
    return object(0x30, members);
  }

  /** Returns a SET in the order given, which DER would sort and cards often do not. */
  static byte[] set(List<byte[]> members) {
    return object(0x31, members.toArray(new byte[0][]));
  }

  static byte[] integer(int value) {
    return integer(BigInteger.valueOf(value));
  }

  static byte[] integer(BigInteger value) {
    return object(0x02, value.toByteArray());
  }

  static byte[] octets(byte[] value) {
    return object(0x04, value);
  }

  static byte[] bits(byte[] value) {
    return object(0x03, bytes(0), value);
  }

  static byte[] utf8(String text) {
    return object(0x0C, text.getBytes(StandardCharsets.UTF_8));
  }

  static byte[] printable(String text) {
    return object(0x13, ascii(text));
  }

  static byte[] oid(int... arcs) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(40 * arcs[0] + arcs[1]);
    for (int i = 2; i < arcs.length; i++) {
      for (int shift = 28; shift > 0; shift -= 7) {
        if (arcs[i] >> shift != 0) {
          out.write(0x80 | (arcs[i] >> shift));
        }
      }
      out.write(arcs[i] & 0x7F);
    }
    return object(0x06, out.toByteArray());
  }

  /** Returns an OID below bsi-de, 0.4.0.127.0.7, whose further arcs are below 128. */
  static byte[] bsiOid(int... arcs) {
    return object(0x06, bytes(0x04, 0x00, 0x7F, 0x00, 0x07), bytes(arcs));
  }
}
