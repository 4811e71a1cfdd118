package eid.pace.sim.internal.applet;

import javacard.framework.Util;

/** Writes data objects. Each method returns the offset after what it wrote. */
final class TlvWriter {
  private TlvWriter() {}

  static short put(short tag, byte[] value, short offset, short length, byte[] out, short at) {
    return wrap(tag, out, at, Util.arrayCopyNonAtomic(value, offset, out, at, length));
  }

  static short put(short tag, byte[] value, byte[] out, short at) {
    return put(tag, value, (short) 0, (short) value.length, out, at);
  }

  /** Writes an unsigned number without leading zeros (BSI TR-03110-3, D.2.1.1). */
  static short putNumber(short tag, byte[] number, short length, byte[] out, short at) {
    short zeros = Memory.leadingZeros(number, (short) (length - 1));
    return put(tag, number, zeros, (short) (length - zeros), out, at);
  }

  /** Makes the bytes from start to end the value of an object, by moving them behind its header. */
  static short wrap(short tag, byte[] buffer, short start, short end) {
    short length = (short) (end - start);
    short tagSize = tag > 0xFF ? (short) 2 : (short) 1;
    short lengthSize = length < 0x80 ? (short) 1 : length < 0x100 ? (short) 2 : (short) 3;
    short lengthAt = (short) (start + tagSize);
    short valueAt = (short) (lengthAt + lengthSize);
    Util.arrayCopyNonAtomic(buffer, start, buffer, valueAt, length);
    buffer[start] = (byte) (tag >> 8);
    buffer[(short) (lengthAt - 1)] = (byte) tag;
    buffer[lengthAt] = (byte) (0x7F + lengthSize);
    if (lengthSize == 3) {
      buffer[(short) (lengthAt + 1)] = (byte) (length >> 8);
    }
    buffer[(short) (valueAt - 1)] = (byte) length;
    return (short) (valueAt + length);
  }
}
