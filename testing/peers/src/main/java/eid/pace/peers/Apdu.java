package eid.pace.peers;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A command APDU of ISO/IEC 7816-4, short or extended, and the parts of a response. */
final class Apdu {
  static final byte[] NO_DATA = {};
  static final int OK = 0x9000;

  final int cla;
  final int ins;
  final int p1p2;
  final byte[] data;

  /** The most response bytes that the terminal takes: 0 without Le, else 1 to 65536. */
  final int expected;

  Apdu(int cla, int ins, int p1p2, byte[] data, int expected) {
    this.cla = cla;
    this.ins = ins;
    this.p1p2 = p1p2;
    this.data = data;
    this.expected = expected;
  }

  static Apdu parse(byte[] command) {
    if (command.length < 4) {
      throw new IllegalArgumentException("APDU without a header");
    }
    int width = command.length >= 7 && command[4] == 0 ? 2 : 1;
    int at = command.length == 4 ? 4 : 3 + width;
    byte[] data = NO_DATA;
    if (command.length - at > width) {
      int length = number(command, at, width);
      at += width;
      if (length == 0 || length > command.length - at) {
        throw new IllegalArgumentException("Lc does not match the data");
      }
      data = Arrays.copyOfRange(command, at, at + length);
      at += length;
    }
    if (at != command.length && at != command.length - width) {
      throw new IllegalArgumentException("Le has the wrong width");
    }
    int expected = decodeLe(Arrays.copyOfRange(command, at, command.length));
    return new Apdu(command[0] & 0xFF, command[1] & 0xFF, number(command, 2, 2), data, expected);
  }

  static int decodeLe(byte[] le) {
    int value = number(le, 0, le.length);
    return value == 0 && le.length > 0 ? 1 << (8 * le.length) : value;
  }

  static int number(byte[] bytes, int offset, int length) {
    int value = 0;
    for (int i = 0; i < length; i++) {
      value = value << 8 | (bytes[offset + i] & 0xFF);
    }
    return value;
  }

  static byte[] twoBytes(int value) {
    return new byte[] {(byte) (value >> 8), (byte) value};
  }

  byte[] header() {
    return new byte[] {(byte) cla, (byte) ins, (byte) (p1p2 >> 8), (byte) p1p2};
  }

  byte[] encode() {
    boolean extended = data.length > 255 || expected > 256;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(header());
    if (extended) {
      out.write(0);
    }
    if (data.length > 0) {
      out.writeBytes(lengthField(data.length, extended));
      out.writeBytes(data);
    }
    if (expected > 0) {
      out.writeBytes(lengthField(expected, extended));
    }
    return out.toByteArray();
  }

  static byte[] lengthField(int length, boolean extended) {
    return extended ? twoBytes(length) : new byte[] {(byte) length};
  }

  static byte[] response(byte[] body, int status) {
    return Tlv.join(body, twoBytes(status));
  }

  static byte[] body(byte[] response) {
    return Arrays.copyOf(response, response.length - 2);
  }

  static int status(byte[] response) {
    return number(response, response.length - 2, 2);
  }
}
