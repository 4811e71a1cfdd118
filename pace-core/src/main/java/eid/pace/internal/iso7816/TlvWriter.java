package eid.pace.internal.iso7816;

import eid.pace.internal.util.Bytes;

/** Writes data objects with tags of one or two bytes and values below 16 MiB. */
public final class TlvWriter {
  private TlvWriter() {}

  public static byte[] encode(int tag, byte[] value) {
    int tagBytes = tag > 0xFF ? 2 : 1;
    int lengthBytes = lengthBytes(value.length);
    byte[] object = new byte[tagBytes + lengthBytes + value.length];
    putNumber(tag, object, 0, tagBytes);
    if (lengthBytes == 1) {
      object[tagBytes] = (byte) value.length;
    } else {
      object[tagBytes] = (byte) (0x80 + lengthBytes - 1);
      putNumber(value.length, object, tagBytes + 1, lengthBytes - 1);
    }
    System.arraycopy(value, 0, object, tagBytes + lengthBytes, value.length);
    return object;
  }

  /** {@code objects}, followed by one more. */
  public static byte[] append(byte[] objects, int tag, byte[] value) {
    return Bytes.concat(objects, encode(tag, value));
  }

  /** A non-negative number, big-endian, in as few bytes as hold it. */
  public static byte[] unsigned(int number) {
    byte[] bytes = new byte[4];
    putNumber(number, bytes, 0, 4);
    return Bytes.withoutLeadingZeros(bytes);
  }

  /** The size of an object with a one-byte tag and a value of this length. */
  public static int size(int valueLength) {
    return 1 + lengthBytes(valueLength) + valueLength;
  }

  static void putNumber(int number, byte[] out, int offset, int count) {
    for (int i = 0; i < count; i++) {
      out[offset + i] = (byte) (number >>> (8 * (count - 1 - i)));
    }
  }

  private static int lengthBytes(int length) {
    return length < 0x80 ? 1 : length <= 0xFF ? 2 : length <= 0xFFFF ? 3 : 4;
  }
}
