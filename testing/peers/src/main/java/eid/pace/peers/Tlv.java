package eid.pace.peers;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.util.BigIntegers;

/** A BER-TLV data object with a tag of up to two bytes and a length of up to 65535. */
final class Tlv {
  final int tag;
  final byte[] value;

  private Tlv(int tag, byte[] value) {
    this.tag = tag;
    this.value = value;
  }

  static byte[] encode(int tag, byte[]... parts) {
    byte[] value = join(parts);
    ByteArrayOutputStream out = new ByteArrayOutputStream(value.length + 5);
    if (tag > 0xFF) {
      out.write(tag >> 8);
    }
    out.write(tag);
    if (value.length > 0xFF) {
      out.write(0x82);
      out.write(value.length >> 8);
    } else if (value.length > 0x7F) {
      out.write(0x81);
    }
    out.write(value.length);
    out.writeBytes(value);
    return out.toByteArray();
  }

  static byte[] ofByte(int tag, int value) {
    return encode(tag, new byte[] {(byte) value});
  }

  /** An unsigned integer in as few bytes as possible (TR-03110-3, D.2.1.1). */
  static byte[] ofNumber(int tag, BigInteger value) {
    return encode(tag, BigIntegers.asUnsignedByteArray(value));
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
    return out.toByteArray();
  }

  /** Splits data into its objects, or throws IllegalArgumentException. */
  static List<Tlv> parse(byte[] data) {
    List<Tlv> objects = new ArrayList<>();
    int at = 0;
    while (at < data.length) {
      int tag = octet(data, at++);
      if ((tag & 0x1F) == 0x1F) {
        tag = tag << 8 | octet(data, at++);
      }
      int length = octet(data, at++);
      if (length == 0x81) {
        length = octet(data, at++);
      } else if (length == 0x82) {
        length = octet(data, at) << 8 | octet(data, at + 1);
        at += 2;
      } else if (length > 0x7F) {
        throw new IllegalArgumentException("unsupported TLV length");
      }
      if (length > data.length - at) {
        throw new IllegalArgumentException("truncated TLV value");
      }
      objects.add(new Tlv(tag, Arrays.copyOfRange(data, at, at + length)));
      at += length;
    }
    return objects;
  }

  /** The value of the first object with this tag, or null. */
  static byte[] find(byte[] data, int tag) {
    for (Tlv object : parse(data)) {
      if (object.tag == tag) {
        return object.value;
      }
    }
    return null;
  }

  static byte[] require(byte[] data, int tag) {
    byte[] value = find(data, tag);
    if (value == null) {
      throw new IllegalArgumentException("missing data object " + Integer.toHexString(tag));
    }
    return value;
  }

  private static int octet(byte[] data, int at) {
    if (at >= data.length) {
      throw new IllegalArgumentException("truncated TLV header");
    }
    return data[at] & 0xFF;
  }
}
